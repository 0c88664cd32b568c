//! The tiling noise texture that gives paper and paint all their irregularity.

use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::paper::Tooth;

pub(crate) const SIDE: usize = 512;

/// Each octave is a number of cells across the tile, and a weight.
const TOOTH: &[(usize, f32)] = &[(113, 0.5), (190, 1.0), (311, 0.95), (512, 0.55)];
const CLOUDS: &[(usize, f32)] = &[
    (5, 0.9),
    (9, 1.0),
    (17, 0.75),
    (33, 0.48),
    (67, 0.28),
    (131, 0.17),
    (263, 0.09),
];
const DAB_COUNT: usize = 2100;
const DAB_RADIUS: f32 = 9.5;

/// RGBA8 rows: paper tooth, two cloud fields and brush dabs.
pub(crate) fn bake(scanned: Option<&Tooth>) -> Vec<u8> {
    let mut random = Pcg32::seed_from_u64(7);
    let mut channels = [
        octaves(TOOTH, &mut random),
        octaves(CLOUDS, &mut random),
        octaves(CLOUDS, &mut random),
        dabs(&mut random),
    ];
    if let Some(tooth) = scanned {
        channels[0] = tooth.heights.to_vec();
    }
    let mut texels = vec![0; SIDE * SIDE * channels.len()];
    for (offset, channel) in channels.iter().enumerate() {
        let count = channel.len() as f32;
        let mean = channel.iter().sum::<f32>() / count;
        let deviation =
            (channel.iter().map(|v| (v - mean) * (v - mean)).sum::<f32>() / count).sqrt();
        // A scan may be one flat colour.
        let deviation = deviation.max(0.01);
        for (texel, value) in texels.chunks_exact_mut(channels.len()).zip(channel) {
            texel[offset] = (128.0 + (value - mean) / deviation * 255.0 / 6.0) as u8;
        }
    }
    texels
}

fn octaves(weights: &[(usize, f32)], random: &mut Pcg32) -> Vec<f32> {
    let mut field = vec![0.0; SIDE * SIDE];
    for &(cells, weight) in weights {
        let lattice: Vec<f32> = (0..cells * cells)
            .map(|_| random.random_range(-weight..weight))
            .collect();
        let smooth = stretch_and_turn(&stretch_and_turn(&lattice, cells), cells);
        field
            .iter_mut()
            .zip(smooth)
            .for_each(|(sum, value)| *sum += value);
    }
    field
}

/// Stretches rows of `cells` values to the tile's width with a cubic B-spline, which leaves no
/// trace of the lattice, and returns them as columns.
fn stretch_and_turn(rows: &[f32], cells: usize) -> Vec<f32> {
    let mut columns = Vec::with_capacity(rows.len() / cells * SIDE);
    for x in 0..SIDE {
        let position = (x * cells) as f32 / SIDE as f32;
        let (t, s) = (position.fract(), 1.0 - position.fract());
        let [i, j, k, l] = [0, 1, 2, 3].map(|step| (position as usize + step) % cells);
        let near = |t: f32| 4.0 - 6.0 * t * t + 3.0 * t * t * t;
        let [a, b, c, d] = [s * s * s, near(t), near(s), t * t * t].map(|weight| weight / 6.0);
        columns.extend(
            rows.chunks_exact(cells)
                .map(|row| row[i] * a + row[j] * b + row[k] * c + row[l] * d),
        );
    }
    columns
}

fn dabs(random: &mut Pcg32) -> Vec<f32> {
    let mut field = vec![0.0_f32; SIDE * SIDE];
    for _ in 0..DAB_COUNT {
        let axis = Vec2::from_angle(random.random_range(-0.4..1.8));
        let radius = DAB_RADIUS * random.random_range(0.7..1.3);
        let height: f32 = random.random_range(0.55..1.0);
        let (left, top) = (random.random_range(0..SIDE), random.random_range(0..SIDE));
        let across = 2 * radius.ceil() as usize;
        for y in 0..across {
            for x in 0..across {
                let (dx, dy) = (x as f32 / radius - 1.0, y as f32 / radius - 1.0);
                let (u, v) = (
                    dx * axis.x + dy * axis.y,
                    (dy * axis.x - dx * axis.y) * 1.35,
                );
                let texel = &mut field[(top + y) % SIDE * SIDE + (left + x) % SIDE];
                *texel = texel.max((1.0 - u * u - v * v) * height);
            }
        }
    }
    field
}
