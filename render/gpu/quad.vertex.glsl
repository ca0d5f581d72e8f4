#version 330
// Places one quad for this moment. The attributes are the columns of paint/quads.py.

uniform vec2 screen;
uniform float now;   // In seconds since the quads were uploaded.
uniform float beat;  // In seconds, for what repeats.
uniform bool is_calm;  // Motion is reduced: a quad only fades, where its motion ends.
uniform sampler2D atlas;
uniform vec3 lens;       // A shift and a scale, from where the quads were drawn to where they show.
uniform vec4 lens_clip;  // Nothing shows outside it.

in vec2 corner;  // From (0, 0) to (1, 1).
in vec4 box;     // Centre, and half the size.
in vec4 shape;   // Angle, corner radius, blur, edge width.
in vec4 texels;  // Left, top, width and height in the atlas; all 0 for a box. It may run backwards.
in vec4 fill;
in vec4 edge;
in vec4 clip;    // Left, top, width, height.
in vec4 life;    // Start, duration, shown from, shown until.
in vec4 before;  // Shift, scale, alpha.
in vec4 after;
in vec4 manner;  // Spin, ease, habit, sheen.

out vec2 local;
out vec2 uv;
out vec2 in_clip;
out vec4 tint;
out float gleam;
flat out vec4 outline;  // Half the size, corner radius, edge width.
flat out vec4 edge_color;
flat out vec2 finish;   // One over the blur, and 1 for a picture.

const float TAU = 6.2831853;
const int OUT = 1, IN = 2, SPRING = 3;
const int PULSE = 1, SHIMMER = 2, DRAIN = 3, BOB = 4, TURN = 5, FLUTTER = 6, SLANT = 7;
const float TURNING_SECONDS = 0.12;

float eased(float progress, int ease) {
    float rest = 1.0 - progress;
    if (ease == OUT) return 1.0 - rest * rest * rest;
    if (ease == IN) return progress * progress * progress;
    if (ease == SPRING) return 1.0 - rest * rest * (1.0 - 2.6 * progress);
    return progress;
}

void main() {
    float progress = life.y > 0.0 ? clamp((now - life.x) / life.y, 0.0, 1.0) : 1.0;
    vec4 pose = mix(before, after, eased(progress, int(manner.y)));
    float turned = clamp((now - life.x) / max(min(life.y, TURNING_SECONDS), 1e-4), 0.0, 1.0);
    if (is_calm) {
        pose.xyz = after.xyz;
        turned = 1.0;
    }
    float angle = shape.x - manner.x * (1.0 - turned);
    float alpha = clamp(pose.w, 0.0, 1.0);
    vec2 half_size = box.zw * lens.z;
    vec3 lengths = shape.yzw * lens.z;
    vec2 drained = vec2(0.0);
    float sheen = manner.w, slant = 0.0;

    int habit = int(manner.z);
    gleam = 9.0;
    if (habit == PULSE) {
        alpha *= 0.72 + 0.28 * cos(beat * TAU / 1.8);
    } else if (habit == SHIMMER) {
        float own = fract(dot(box.xy, vec2(0.0137, 0.0291)));
        gleam = (corner.x + corner.y) * 2.2 + 3.0 - 20.0 * fract(beat / 4.0 + own);
        pose.z *= 1.0 + 0.025 * sin((beat / 3.0 + own) * TAU);
    } else if (habit == DRAIN) {
        drained.x = half_size.x * progress;
        half_size -= drained;
    } else if (habit == BOB) {
        drained.y = half_size.y * 0.24 * abs(sin(beat * TAU / 1.5));
    } else if (habit == TURN || habit == FLUTTER) {
        float spun = is_calm ? 0.0 : manner.x * progress;
        angle = shape.x + spun;
        if (habit == FLUTTER) half_size.y *= 0.15 + 0.85 * abs(cos(spun * 1.7));
    } else if (habit == SLANT) {
        slant = sheen;
        sheen = 0.0;
    }

    bool is_picture = texels.z != 0.0;
    float blur = max(lengths.y, 1.0);
    local = (corner * 2.0 - 1.0) * (half_size + (is_picture ? 0.0 : blur * 0.5 + 0.5));
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 pixel = (box.xy + pose.xy) * lens.z + lens.xy;
    pixel += turn * (local - drained + vec2(slant * local.y, 0.0)) * pose.z;
    vec2 least = max(clip.xy * lens.z + lens.xy, lens_clip.xy);
    vec2 most = min((clip.xy + clip.zw) * lens.z + lens.xy, lens_clip.xy + lens_clip.zw);

    uv = (texels.xy + corner * texels.zw) / vec2(textureSize(atlas, 0));
    in_clip = (pixel - least) / max(most - least, 1e-3) - 0.5;
    tint = vec4(fill.rgb * (1.0 + sheen * (1.0 - 2.0 * corner.y)), fill.a) * alpha;
    edge_color = shape.w > 0.0 ? edge * alpha : vec4(0.0);
    outline = vec4(half_size, min(lengths.x, half_size.x), shape.w > 0.0 ? lengths.z : -1e4);
    finish = vec2(1.0 / blur, is_picture ? 1.0 : 0.0);

    bool is_shown = life.z <= now && now < life.w && alpha > 0.0;
    vec2 position = (pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0);
    gl_Position = vec4(is_shown ? position : vec2(-2.0), 0.0, 1.0);
}
