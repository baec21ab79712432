// All textures lie in one array image, a tile for each mip level, so that no descriptor is ever indexed.
// A texture is named by its first tile << 4 | its last level.
#ifndef TEXTURE_GLSL
#define TEXTURE_GLSL
#include "resources.glsl"

const float ATLAS_PAGE = 2064.0;

// A footprint below the size of any texel.
const float SHARPEST = -16.0;

// Linear colour and alpha, averaged over a footprint that is given as log2 of its share of the longer side.
// It reads the level below that: add a random fraction to the footprint to blend two over time.
// The texture repeats, through a border of one texel around each tile, or else ends at its edge.
vec4 sampleTexture(uint name, vec2 uv, float footprint, bool repeats) {
    float last = float(name & 15);
    uvec2 tile = tiles[(name >> 4) + uint(clamp(last + footprint, 0.0, last))];
    vec2 corner = vec2(tile.x & 0xfff, (tile.x >> 12) & 0xfff), size = vec2(tile.y & 0xffff, tile.y >> 16);
    vec2 texel = repeats ? fract(uv) * size : clamp(uv * size, vec2(0.5), size - 0.5);
    return textureLod(atlas, vec3((corner + texel) / ATLAS_PAGE, tile.x >> 24), 0.0);
}

// The sky box's radiance along a direction.
vec3 skyRadiance(vec3 d, float footprint) {
    if (frame.skyRadiance == 0.0) return vec3(0);
    vec3 size = abs(d);
    uint name;
    vec2 at; // right and down, seen from inside
    if (size.x >= size.y && size.x >= size.z) {
        name = d.x > 0.0 ? frame.sky[0].x : frame.sky[0].y;
        at = vec2(-d.y / d.x, -d.z / size.x);
    } else if (size.y >= size.z) {
        name = d.y > 0.0 ? frame.sky[0].z : frame.sky[0].w;
        at = vec2(d.x / d.y, -d.z / size.y);
    } else {
        name = d.z > 0.0 ? frame.sky[1].x : frame.sky[1].y;
        at = vec2(-d.y / size.z, d.x / d.z);
    }
    return frame.skyRadiance * sampleTexture(name, at * 0.5 + 0.5, footprint, false).rgb;
}

#endif
