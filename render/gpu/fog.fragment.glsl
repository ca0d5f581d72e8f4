#version 330
// Two sheets of fog that drift across each other, with an edge that billows.

uniform sampler2D density;  // For each cell: before, after, and 1 if it is no hole.
uniform sampler2D picture;
uniform sampler2D noise;
uniform float beat;
uniform float change;

in vec2 place;
out vec4 color;

void main() {
    vec2 drift = vec2(beat / 90.0, beat / 180.0);
    vec4 billow = textureLod(noise, place / 17.0 - drift, 0.0);
    vec2 bent = place + (billow.rg - 0.5) * 0.7;
    vec2 both = textureLod(density, bent / vec2(textureSize(density, 0)), 0.0).rg;
    float thickness = mix(both.x, both.y, change);

    vec3 low = textureLod(picture, place / 8.0 + drift, 0.0).rgb;
    vec3 high = textureLod(picture, place.yx / 13.0 - drift * 2.0, 0.0).rgb;
    vec3 mist = low * 0.6 + high * 0.6 + low * high * 2.4;
    mist += vec3(0.16, 0.15, 0.26) * thickness * (1.0 - thickness) * (0.8 + 2.0 * billow.b);

    float cover = smoothstep(0.04, 0.9, thickness) * texelFetch(density, ivec2(place), 0).b;
    color = vec4(mist, 1.0) * cover;
}
