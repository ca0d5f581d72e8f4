#version 330
// What is out of sight. Its edge is feathered into the lighter side, so that black stays black.

// For each part of a cell: 1 if it is not clear, 1 if it is black, and both as they were.
uniform sampler2D masks;
uniform float change;
uniform float opacity;

in vec2 place;  // In parts.
out vec4 color;

const float DIM = 0.58;

vec4 at(float x, float y) {
    return textureLod(masks, vec2(x, y), 0.0);
}

// A cubic B-spline in four linear lookups, which rounds the steps of a slanting edge away.
vec4 smoothed() {
    vec2 size = vec2(textureSize(masks, 0));
    vec2 home = floor(place - 0.5), ahead = place - 0.5 - home, behind = 1.0 - ahead;
    vec2 first = behind * behind * behind / 6.0, last = ahead * ahead * ahead / 6.0;
    vec2 second = 2.0 / 3.0 - ahead * ahead * (1.0 - ahead / 2.0);
    vec2 near = first + second;
    vec2 low = (home - 0.5 + second / near) / size;
    vec2 high = (home + 1.5 + last / (1.0 - near)) / size;
    vec4 top = mix(at(high.x, low.y), at(low.x, low.y), near.x);
    vec4 foot = mix(at(high.x, high.y), at(low.x, high.y), near.x);
    return mix(foot, top, near.y);
}

float depth(vec2 shares) {
    return mix(DIM * smoothstep(0.05, 0.95, shares.x), 1.0, smoothstep(0.0, 0.46, shares.y));
}

void main() {
    vec4 shares = smoothed();
    float dark = depth(shares.rg);
    dark = max(dark, mix(depth(shares.ba), dark, change));
    color = vec4(0.0, 0.0, 0.0, dark * opacity);
}
