// The levels of the bloom lie side by side in one image. The first has a quarter of the picture's width and height.
#ifndef BLOOM_GLSL
#define BLOOM_GLSL
#include "resources.glsl"

const uint BLOOM_LEVELS = 6;

ivec2 bloomSize(uint level) { return (frame.outputSize + (4 << level) - 1) >> (2 + level); }

ivec2 bloomCorner(uint level) {
    int width = bloomSize(0).x;
    return ivec2(2 * width - (2 * width >> level) + level, 0);
}

// A bilinear sample of a level, at a place in its texels.
vec3 sampleBloom(uint level, vec2 at) {
    at = clamp(at, vec2(0.5), vec2(bloomSize(level)) - 0.5) + vec2(bloomCorner(level));
    return textureLod(bloomLevels, at / vec2(textureSize(bloomLevels, 0)), 0.0).rgb;
}

// Four of them at the corners of a square.
vec3 blurBloom(uint level, vec2 at, float reach) {
    return 0.25 * (sampleBloom(level, at - reach) + sampleBloom(level, at + reach)
                 + sampleBloom(level, at + vec2(reach, -reach)) + sampleBloom(level, at + vec2(-reach, reach)));
}

#endif
