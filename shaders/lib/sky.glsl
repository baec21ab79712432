// The sky and the sun.
#ifndef SKY_GLSL
#define SKY_GLSL
#include "random.glsl"
#include "sampling.glsl"
#include "texture.glsl"

// From 0 to 1 around the horizon: +X is at a half, and +Y at a quarter.
float longitude(vec3 d) { return 0.5 - atan(d.y, d.x + 1e-20) / (2.0 * PI); }

vec3 skyBoxTexel(vec3 d, float footprint) {
    vec3 size = abs(d);
    uint name;
    vec2 at; // right and down, seen from inside
    if (size.x >= size.y && size.x >= size.z) {
        name = d.x > 0.0 ? frame.skyFaces[0].x : frame.skyFaces[0].y;
        at = vec2(-d.y / d.x, -d.z / size.x);
    } else if (size.y >= size.z) {
        name = d.y > 0.0 ? frame.skyFaces[0].z : frame.skyFaces[0].w;
        at = vec2(d.x / d.y, -d.z / size.y);
    } else {
        name = d.z > 0.0 ? frame.skyFaces[1].x : frame.skyFaces[1].y;
        at = vec2(-d.y / size.z, d.x / d.z);
    }
    return samplePicture(name, at * 0.5 + 0.5, footprint).rgb;
}

// The sky's radiance as the eye and glossy surfaces see it.
vec3 skyPicture(vec3 direction) {
    if (frame.skyRadiance == 0.0) return vec3(0);
    vec3 d = direction * frame.skyAxes;
    if (!frameHas(PANORAMA)) return frame.skyRadiance * skyBoxTexel(d, SHARPEST);
    // The panorama has a column from its other side at each end.
    float width = float(textureSize(panorama, 0).x);
    vec2 at = vec2((1.0 + longitude(d) * (width - 2.0)) / width, acos(clamp(d.z, -1.0, 1.0)) / PI);
    return frame.skyRadiance * textureLod(panorama, at, 0.0).rgb;
}

// The sun's disc is shown no brighter than this many times its irradiance: the rest would only flood the lens.
const float BRIGHTEST_DISC = 150.0;

vec3 sunDisc(vec3 direction) {
    vec3 off = direction - frame.sunDirection;
    bool inside = frameHas(SUN_DISC) && 0.5 * dot(off, off) < frame.sunSpread;
    return inside ? frame.sunIrradiance * min(1.0 / (2.0 * PI * frame.sunSpread), BRIGHTEST_DISC) : vec3(0);
}

// The disc as waves spread it that are too small to see, over the sun's irradiance (Cox and Munk 1954).
float sunGlitter(vec3 wo, vec3 n, float slopeVariance) {
    float variance = slopeVariance + 0.125 * frame.sunSpread, cosHalf2 = max(square(dot(n, normalize(wo + frame.sunDirection))), 1e-6);
    float facets = exp((1.0 - 1.0 / cosHalf2) / (2.0 * variance)) / (2.0 * PI * variance);
    return min(2.0 * PI * frame.sunSpread * BRIGHTEST_DISC, 1.0) * facets / (4.0 * max(dot(n, wo), 0.05));
}

// The sky's radiance without its peaks. Its cells are equal in solid angle.
vec3 evenSky(vec3 direction) {
    if (frame.skyRadiance == 0.0) return vec3(0);
    vec3 d = direction * frame.skyAxes;
    uvec2 cell = min(uvec2(max(vec2(longitude(d), 0.5 - 0.5 * d.z), 0.0) * vec2(SKY_CELLS)), SKY_CELLS - 1);
    return skyCells[cell.y * SKY_CELLS.x + cell.x].even;
}

// A direction in proportion to the sky's peaks, by Walker's alias method, and their radiance over its density.
vec3 sampleSkyPeaks(vec2 u, float v, out vec3 light) {
    vec2 at = u * vec2(SKY_CELLS);
    uint cell = uint(at.y) * SKY_CELLS.x + uint(at.x);
    if (v >= skyCells[cell].keep) cell = skyCells[cell].alias;
    light = skyCells[cell].peak;
    at = (vec2(cell % SKY_CELLS.x, cell / SKY_CELLS.x) + fract(at)) / vec2(SKY_CELLS);
    return frame.skyAxes * sampleSphere(vec2(at.y, 0.5 - at.x));
}

#endif
