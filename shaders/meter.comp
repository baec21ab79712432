// Meters the picture: for the exposure, and for the passes that need to know how bright the light is,
// and whether it has changed. With a push constant of 1 the picture is a photo, which has no points.
#define WRITES_BUFFERS
#include "lib/gbuffer.glsl"
#include "lib/signals.glsl"

const uint BINS = 128, GRID = 64;
layout(local_size_x = BINS) in;

const float DARKEST_STOP = -15.0, STOPS = 22.0;

// The darkest and brightest parts, such as a night sky and lamps, do not count.
const float FROM_SHARE = 0.45, TO_SHARE = 0.9;

// A scene of ORDINARY luminance is shown at KEY. The eye makes up for only ADAPTATION of any
// difference from that, so that night stays darker than day.
const float KEY = 0.17, ORDINARY = 0.01, ADAPTATION = 0.85;
const float ADAPTATION_SECONDS = 0.6;

shared uint histogram[BINS];
shared vec4 lights[BINS]; // sums of the diffuse light, its direct share and its change, and their count

// The mean of the middle tones, as a power of two.
float meteredStops() {
    float total = 0.0, below = 0.0, stops = 0.0;
    for (uint bin = 0; bin < BINS; bin++) total += float(histogram[bin]);
    for (uint bin = 0; bin < BINS && total > 0.0; bin++) {
        float above = below + float(histogram[bin]) / total;
        float counted = clamp(above, FROM_SHARE, TO_SHARE) - clamp(below, FROM_SHARE, TO_SHARE);
        stops += counted / (TO_SHARE - FROM_SHARE) * (DARKEST_STOP + (float(bin) + 0.5) / BINS * STOPS);
        below = above;
    }
    return total > 0.0 ? stops : log2(ORDINARY);
}

void adapt() {
    float wanted = log2(KEY / ORDINARY) - ADAPTATION * (meteredStops() - log2(ORDINARY));
    // A photo and the first frames of a level follow at once, since their light is still being gathered.
    float follow = max(1.0 - exp(-frame.elapsed / ADAPTATION_SECONDS), 1.0 / float(1 + frame.number * frame.number / 8));
    meter.exposure = exp2(mix(log2(meter.exposure), wanted, iteration == 0 ? follow : 1.0));
}

// The cache would take many frames to learn that a lamp is off. So when the picture proves a change, and
// the direct light agrees, all its light is scaled as that is. Direct light owes nothing to the cache.
void watchLight() {
    vec4 sum = vec4(0);
    for (uint lane = 0; lane < BINS; lane++) sum += lights[lane];
    vec3 mean = sum.xyz / (max(sum.w, 1.0) * SIGNAL_SCALE);
    float change = mean.z / (max(mean.x, meter.ambient) + 1e-9), floor = 0.02 * meter.ambient;
    float gain = (mean.y + floor) / (meter.direct + floor);
    bool agreed = frame.number > 0 && abs(change) > 0.1 && change * (gain - 1.0) > 0.0;
    meter.gain = agreed ? min(gain, 8.0) : 1.0;
    meter.unrest = max(smoothstep(0.05, 0.4, abs(change)), 0.75 * meter.unrest);
    meter.direct = mean.y;
    if (sum.w > 0.0) meter.ambient = max(mean.x, 1e-4);
}

void main() {
    uint lane = gl_LocalInvocationIndex;
    histogram[lane] = 0;
    barrier();
    vec4 sum = vec4(0);
    for (uint i = lane; i < GRID * GRID; i += BINS) {
        vec2 place = (vec2(i % GRID, i / GRID) + 0.5) / GRID;
        float seen = luminance(imageLoad(radiance, ivec2(place * vec2(frame.outputSize))).rgb);
        if (seen > 0.0) atomicAdd(histogram[uint(clamp((log2(seen) - DARKEST_STOP) / STOPS * BINS, 0.0, BINS - 1.0))], 1);
        ivec2 pixel = ivec2(place * vec2(frame.size));
        if (iteration == 0 && hasPoint(imageLoad(points, pixel))) {
            vec4 lit = imageLoad(litPoints, pixel), change = imageLoad(changes, pixel);
            float light = luminance(lit.rgb);
            sum += vec4(light, change.w, lit.w * max(light, change.z), 1);
        }
    }
    lights[lane] = sum;
    barrier();
    if (lane != 0) return;
    adapt();
    if (iteration == 0) watchLight();
}
