#ifndef RANDOM_GLSL
#define RANDOM_GLSL
#include "resources.glsl"

// The PCG hash (Jarzynski and Olano 2020).
uint hash(uint v) {
    v = v * 747796405u + 2891336453u;
    v = ((v >> ((v >> 28) + 4)) ^ v) * 277803737u;
    return (v >> 22) ^ v;
}

float unitFloat(uint bits) { return float(bits >> 8) / 16777216.0; }

// Each use of random numbers has a stream of its own.
const uint STREAM_LAYER = 0, STREAM_TEXTURE = 1, STREAM_DIRECT = 2, STREAM_BOUNCE = 3, STREAM_OPACITY = 5,
           STREAM_INDIRECT = 6;

uint pixelSeed(ivec2 pixel, uint stream) { return hash(hash(uint(pixel.x) | uint(pixel.y) << 16) + stream); }

// Independent between pixels, frames and streams.
float whiteNoise(ivec2 pixel, uint stream) { return unitFloat(hash(pixelSeed(pixel, stream) + frame.number)); }

// Steps of the R2 sequence (Roberts 2018) and of the golden ratio, in 0.32 fixed point.
const uvec2 R2 = uvec2(0xc13fa9a9u, 0x91e10da6u);
const uint GOLDEN = 0x9e3779b9u;

// A point in [0,1)^2 that covers the square evenly over a pixel's frames.
vec2 evenInTime(ivec2 pixel, uint stream) {
    uint seed = pixelSeed(pixel, stream);
    uvec2 bits = uvec2(seed, hash(seed)) + (stream % 2 == 0 ? R2 : uvec2(0x6a09e668u, 0xbb67ae86u)) * frame.number;
    return vec2(unitFloat(bits.x), unitFloat(bits.y));
}

// A number in [0,1) that covers the range evenly over neighbouring pixels too.
float evenInSpaceAndTime(ivec2 pixel) {
    return unitFloat(uint(pixel.x) * R2.x + uint(pixel.y) * R2.y + frame.number * GOLDEN);
}

#endif
