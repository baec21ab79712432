// The glare of a lens. The first rounds each halve the picture, and the rest blend the levels back up.
#define WRITES_BUFFERS
#include "lib/bloom.glsl"
#include "lib/camera.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

// The share of each level's light that spreads further.
const float WIDER = 0.6;

// Brighter than this many whites, a pixel would flood the picture and flicker with the jitter.
const float BRIGHTEST = 200.0;

vec3 shrunk(ivec2 texel) {
    vec3 sum = vec3(0);
    for (int i = 0; i < 16; i++) {
        vec3 colour = imageLoad(radiance, min(4 * texel + ivec2(i & 3, i >> 2), frame.outputSize - 1)).rgb;
        sum += colour * min(BRIGHTEST / (meter.exposure * luminance(colour) + 1e-9), 1.0);
    }
    return sum / 16.0;
}

void main() {
    bool down = iteration < BLOOM_LEVELS;
    uint level = down ? iteration : 2 * BLOOM_LEVELS - 2 - iteration;
    ivec2 texel = ivec2(gl_GlobalInvocationID.xy), stored = bloomCorner(level) + texel;
    if (!within(texel, bloomSize(level))) return;
    vec2 centre = vec2(texel) + 0.5;
    vec3 colour;
    if (iteration == 0) colour = shrunk(texel);
    else if (down) colour = blurBloom(level - 1, 2.0 * centre, 0.9);
    else colour = mix(imageLoad(bloom, stored).rgb, blurBloom(level + 1, 0.5 * centre, 0.6), WIDER);
    imageStore(bloom, stored, vec4(colour, 1));
}
