//! Draws a frame's quads as overdraw or as outlines.

use glam::Affine2;
use wgpu::LoadOp;

use crate::globals::Globals;
use crate::item_record::ItemRecord;
use crate::stopwatch::Stopwatch;
use crate::{Frame, Item, Pass, Rect, Renderer};

/// A view of the quads that a frame is made of, those of its layers' marks included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Xray {
    /// In place of the picture, brighter where more of them overlap.
    Overdraw,
    /// Over the picture.
    Outlines,
}

impl Renderer {
    /// Draws the quads of the frame that was drawn last. Nothing, unless instrumented.
    pub fn xray(&mut self, frame: &Frame, xray: Xray, target: &wgpu::TextureView) {
        let (Some(instruments), Some([overdraw, outlines])) =
            (&self.instruments, &self.pipelines.xray)
        else {
            return;
        };
        let record = |quad: Affine2, is_mark: bool| -> ItemRecord {
            let place = quad.translation.extend(is_mark.into()).extend(0.0);
            [quad.matrix2.to_cols_array(), place.into(), [0.0; 4]]
        };
        let plain = frame.quads.iter();
        let mut records: Vec<_> = plain
            .map(|quad| Rect::centred(quad.centre_px, 2.0 * quad.half_size_px))
            .map(|rect| record(rect.stretch(), true))
            .collect();
        let mut runs = vec![(Rect::EVERYTHING, 0..records.len() as u32)];
        for item in &frame.items {
            let start = records.len() as u32;
            let px_from_unit = item.px_from_unit();
            if let Item::Sprite(sprite) = item {
                records.extend(instruments.quads_of(sprite).map(|quad| record(quad, true)));
            }
            records.push(record(px_from_unit, false));
            let clip = Rect::UNIT
                .transformed(px_from_unit)
                .intersection(item.showing_px());
            runs.push((clip, start..records.len() as u32));
        }

        let (pipeline, load) = match xray {
            Xray::Overdraw => (overdraw, LoadOp::Clear(wgpu::Color::BLACK)),
            Xray::Outlines => (outlines, LoadOp::Load),
        };
        self.bindings.set_globals(&self.gpu, &Globals::of(frame));
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut pass = self
            .bindings
            .begin(&mut encoder, Pass::Picture, target, load);
        pipeline.set(&mut pass);
        pass.set_vertex_buffer(0, self.items.write(&self.gpu, &records).slice(..));
        for (clip, run) in runs {
            if frame.confine(&mut pass, clip) {
                pass.draw(0..4, run);
            }
        }
        drop(pass);
        self.gpu.queue.submit([encoder.finish()]);
        self.bindings.stopwatch.iter().for_each(Stopwatch::reset);
    }
}
