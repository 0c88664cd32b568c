use last_garden_render::{Gpu, Painting};

/// How much repainting one frame may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pace {
    /// Little, for an adapter that draws on the CPU.
    Software,
    /// Plenty.
    Hardware,
}

impl Pace {
    /// The pace that suits an adapter.
    pub fn of(gpu: &Gpu) -> Self {
        if gpu.is_software() {
            Self::Software
        } else {
            Self::Hardware
        }
    }

    /// The work that a frame may start, in shaded pixels.
    pub(crate) fn budget_px(self) -> f32 {
        match self {
            Self::Software => 250_000.0,
            Self::Hardware => 6_000_000.0,
        }
    }

    /// The side of the tiles that the work is cut into.
    pub(crate) fn tile_px(self) -> u32 {
        match self {
            Self::Software => 128,
            Self::Hardware => Painting::LONGEST_TILE_PX,
        }
    }

    /// How many times a plant is repainted between sowing and harvest.
    pub(crate) fn growth_steps(self) -> f32 {
        match self {
            Self::Software => 60.0,
            Self::Hardware => 180.0,
        }
    }
}
