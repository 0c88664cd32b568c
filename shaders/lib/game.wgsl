// What is happening in the game. Marks and the paper pass read it only when a layer is painted.
#import "lib/globals.wgsl"

struct Game {
    view_origin: vec2f,  // the sheet position of the window's top left corner
    view_px: vec2f,      // the window's size
    pointer: vec2f,      // on the sheet, and far off it when the pointer is not on the picture
    plot_at: vec2f,      // the middle of the hovered plot on the sheet, or else far off it
    wind: vec2f,         // where the air at the bed is going; its length is at most 1
    view_scale: f32,     // the window's pixels to one sheet unit
    plot: i32,           // the hovered plot, from 0 to 15, or -1
    season: u32,         // from 1
    remembered: f32,     // the share of this season's fragments that are back, from 0 to 1
    loop_seconds: f32,   // whatever moves must be as it was after this long
    padding: f32,
}

@group(0) @binding(3) var<uniform> game: Game;

// Goes from 0 to 1 about once in so many seconds: exactly as often as makes a clip loop.
fn cycle(seconds: f32) -> f32 {
    let rounds = max(round(game.loop_seconds / seconds), 1.0);
    return fract(globals.seconds / game.loop_seconds * rounds);
}

// Between the sheet and the window's pixels.
fn sheet_from_window(px: vec2f) -> vec2f {
    return game.view_origin + px / game.view_scale;
}

fn window_from_sheet(at: vec2f) -> vec2f {
    return (at - game.view_origin) * game.view_scale;
}
