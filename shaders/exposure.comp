// Meters the picture, and moves the exposure toward what shows its middle tones well.
#define WRITES_BUFFERS
#include "lib/resources.glsl"
#include "lib/maths.glsl"

const uint BINS = 128, GRID = 64;
layout(local_size_x = BINS) in;

const float DARKEST_STOP = -15.0, STOPS = 22.0;

// The darkest and brightest parts, such as a night sky and lamps, do not count.
const float FROM_SHARE = 0.45, TO_SHARE = 0.9;

// A scene of ORDINARY luminance is shown at KEY. The eye makes up for only ADAPTATION of any
// difference from that, so that night stays darker than day.
const float KEY = 0.21, ORDINARY = 0.01, ADAPTATION = 0.85;
const float ADAPTATION_SECONDS = 0.6;

shared uint histogram[BINS];

void main() {
    uint lane = gl_LocalInvocationIndex;
    histogram[lane] = 0;
    barrier();
    for (uint i = lane; i < GRID * GRID; i += BINS) {
        ivec2 pixel = ivec2((vec2(i % GRID, i / GRID) + 0.5) / GRID * vec2(frame.size));
        float seen = luminance(imageLoad(radiance, pixel).rgb);
        if (seen > 0.0) atomicAdd(histogram[uint(clamp((log2(seen) - DARKEST_STOP) / STOPS * BINS, 0.0, BINS - 1.0))], 1);
    }
    barrier();
    if (lane != 0) return;

    float total = 0.0, below = 0.0, stops = 0.0;
    for (uint bin = 0; bin < BINS; bin++) total += float(histogram[bin]);
    for (uint bin = 0; bin < BINS && total > 0.0; bin++) {
        float above = below + float(histogram[bin]) / total;
        float counted = clamp(above, FROM_SHARE, TO_SHARE) - clamp(below, FROM_SHARE, TO_SHARE);
        stops += counted / (TO_SHARE - FROM_SHARE) * (DARKEST_STOP + (float(bin) + 0.5) / BINS * STOPS);
        below = above;
    }
    if (total == 0.0) stops = log2(ORDINARY);

    float wanted = log2(KEY / ORDINARY) - ADAPTATION * (stops - log2(ORDINARY)) + frame.exposureBias;
    // The first frames of a level follow at once, since their light is still being gathered.
    float follow = max(1.0 - exp(-frame.elapsed / ADAPTATION_SECONDS), 1.0 / float(1 + frame.number * frame.number / 8));
    exposure = exp2(frame.number == 0 ? wanted : mix(log2(exposure), wanted, follow));
}
