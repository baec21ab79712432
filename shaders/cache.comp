// Takes the walkers' samples into the radiance cache, and frees the cells that none has come to for long.
#define WRITES_BUFFERS
#include "lib/cache.glsl"

layout(local_size_x = 64) in;

const float MOST_WEIGHT = 96.0, FADING = 0.97, FORGOTTEN = 0.05;

// A cell counts only this share of its samples, so it soon forgets the first, which knew few bounces.
const float GROWTH = 0.5;

void main() {
    uint bucket = gl_GlobalInvocationID.x;
    uvec4 keys = buckets[bucket].keys;
    for (int slot = 0; slot < 4; slot++) {
        if (keys[slot] == 0) continue;
        vec4 light = buckets[bucket].light[slot];
        uvec4 sum = buckets[bucket].sums[slot];
        float unit = sumUnit(light), count = float(min(sum.w, MOST_SAMPLES));
        if (iteration == 0) light = vec4(light.rgb * meter.gain, min(light.a, max(light.a * square(1.0 - meter.unrest), FEW_SAMPLES)));
        if (count > 0.0) {
            light = vec4(mix(light.rgb, vec3(sum.rgb) * unit / count, count / (count + light.a)), min(light.a + GROWTH * count, MOST_WEIGHT));
            buckets[bucket].sums[slot] = uvec4(0);
        } else {
            light.a *= FADING;
        }
        if (light.a < FORGOTTEN) {
            buckets[bucket].keys[slot] = 0;
            light = vec4(0);
        }
        buckets[bucket].light[slot] = light;
    }
}
