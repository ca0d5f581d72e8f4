#version 330
// Places one piece of a crowd for this moment. The attributes are the arrays of a `March`.

uniform vec2 screen;
uniform vec2 origin;    // The pixel of the board's corner.
uniform vec4 axes;      // The pixels in one cell across, and in one cell down.
uniform vec4 clip;      // Left, top, width, height.
uniform vec3 progress;  // Of the step before last, of the last step, and of fading.
uniform vec3 colors[16];
uniform int seats;

in vec2 corner;
in uint earlier;
in uint before;
in uint after;
in uint came_from;
in uint looks;

out vec2 uv;
out vec2 in_clip;
flat out vec4 tint;    // The seat's colour, and how much of the piece shows.
flat out vec3 detail;  // Its art's layer, how much of the art shows, and 1 if it has a seat.

const uint NONE = 255u;
const float SIZE = 1.125;
const float SMALLEST_DOT = 2.6;

vec2 place_of(uint cell) {
    return vec2(cell >> 16, cell & 0xffffu) + 0.5;
}

void main() {
    // Steps add up, so one that begins before the last has ended makes no jump.
    vec2 place = mix(place_of(earlier), place_of(before), progress.x);
    place += (place_of(after) - place_of(before)) * progress.y;

    uint looked = looks >> 16;
    bool was_there = (looked & NONE) != NONE, is_there = (looks & NONE) != NONE;
    uint look = is_there ? looks : looked, seat = (look >> 8) & NONE;
    tint.rgb = colors[seat == NONE ? 15 : int(seat) % seats];
    tint.a = mix(float(was_there), float(is_there), progress.z);

    float side = length(axes.xy);
    vec2 ahead = after == came_from ? vec2(0, -1) : normalize(place_of(after) - place_of(came_from));
    place += mat2(-ahead.y, ahead.x, -ahead) * (corner - 0.5) * max(SIZE, SMALLEST_DOT / side);
    vec2 pixel = origin + place.x * axes.xy + place.y * axes.zw;

    uv = corner;
    in_clip = (pixel - clip.xy) / max(clip.zw, 1e-3) - 0.5;
    detail = vec3(2u * (look & NONE), smoothstep(6.0, 14.0, side), seat != NONE);
    vec2 position = (pixel / screen * 2.0 - 1.0) * vec2(1.0, -1.0);
    gl_Position = vec4(tint.a > 0.0 ? position : vec2(-2.0), 0.0, 1.0);
}
