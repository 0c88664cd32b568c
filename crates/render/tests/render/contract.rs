//! Shaders that are valid WGSL, but do not fit what the renderer gives and takes.

use crate::files::{PLAIN, load_with, only_fault, original};

const SMALLEST: &str = "\
struct Out { @builtin(position) clip: vec4f, @location(0) shade: f32 }
@vertex fn vertex(@location(1) form: vec3f) -> Out { return Out(); }
@fragment fn fragment(@location(0) tone: f32) -> @location(0) vec4f { return vec4f(); }
";

#[test]
fn a_shader_need_not_use_all_that_it_is_given() {
    assert_eq!(load_with(&[(PLAIN, SMALLEST)]).err(), None);
}

#[test]
fn an_entry_point_that_does_not_fit_is_refused_at_its_line() {
    for (from, to, line, saying) in [
        ("fn vertex", "fn other", 1, "`@vertex fn vertex` is missing"),
        (
            "fn fragment",
            "fn other",
            1,
            "`@fragment fn fragment` is missing",
        ),
        ("(1) form", "(3) form", 2, "given nothing at @location(3)"),
        (
            "form: vec3f",
            "form: vec3u",
            2,
            "a vector of f32 at @location(1)",
        ),
        ("(0) tone", "(1) tone", 3, "takes a @location(1)"),
        ("tone: f32", "tone: vec2f", 3, "takes a @location(0)"),
        (
            "(0) tone",
            "(0) @interpolate(flat) tone",
            3,
            "takes a @location(0)",
        ),
        (
            "(0) vec4f",
            "(1) vec4f",
            3,
            "must return `@location(0) vec4f`",
        ),
        (
            "vec4f { return vec4f()",
            "vec3f { return vec3f()",
            3,
            "must return",
        ),
    ] {
        let fault = only_fault(&[(PLAIN, &SMALLEST.replace(from, to))]);
        assert_eq!((&*fault.path, fault.line), (PLAIN, line), "{fault}");
        assert!(fault.message.contains(saying), "{fault}");
    }
}

#[test]
fn a_binding_that_is_not_given_is_refused_at_its_line() {
    for (declaration, saying) in [
        (
            "@group(1) @binding(0) var t: texture_2d<f32>;",
            "given nothing at @group(1) @binding(0)",
        ),
        (
            "@group(0) @binding(9) var s: sampler;",
            "given nothing at @group(0) @binding(9)",
        ),
        (
            "@group(0) @binding(1) var t: texture_2d<u32>;",
            "given a texture_2d<f32> at",
        ),
        (
            "@group(0) @binding(2) var s: sampler_comparison;",
            "given a sampler at",
        ),
        (
            "@group(0) @binding(0) var<storage> g: vec4f;",
            "given a uniform at",
        ),
        (
            "@group(0) @binding(0) var<uniform> g: array<vec4f, 5>;",
            "only 64 bytes of globals",
        ),
    ] {
        let fault = only_fault(&[(PLAIN, &format!("{SMALLEST}{declaration}"))]);
        assert_eq!((&*fault.path, fault.line), (PLAIN, 4), "{fault}");
        assert!(fault.message.contains(saying), "{fault}");
    }
}

#[test]
fn each_nan_guard_must_be_there() {
    let path = "shaders/lib/guard.wgsl";
    for name in ["nan_erased", "nan_flagged", "nan_flagged_density"] {
        let text = original(path).replace(&format!("fn {name}("), "fn other(");
        assert_eq!(
            only_fault(&[(path, &text)]).to_string(),
            format!("{path}:1:1: `fn {name}(output: vec4f) -> vec4f` is missing")
        );
    }
}
