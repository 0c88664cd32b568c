// The whole print lies on one sheet of unbleached paper, whose fibres take less ink than the rest.

const WASHI = vec3f(0.99, 0.972, 0.93);  // @colour The tint of the sheet
const FIBRES = 0.035;                     // @slider 0..0.2 How much they show

fn post(px: vec2f) -> vec4f {
    let paper = (px + game.view_origin * game.view_scale) / globals.px_per_paper;
    let sheet = WASHI + FIBRES * noise(paper).r;
    return picture(px) * vec4f(mix(sheet, vec3f(1.0), globals.contrast), 1.0);
}
