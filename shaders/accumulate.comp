// Averages each point's fresh signals, in signalsA, with their past, in signalsB. Where the light has changed
// the past is cut short: near pixels prove that of a moving shadow, and blocks of them that of a noisy light.
// signalsA then holds the means, with the deviation that is left in them.
#extension GL_EXT_control_flow_attributes : require
#include "lib/change.glsl"
#include "lib/gbuffer.glsl"
#include "lib/signals.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

const float MOST_FRAMES = 32.0;

// Until it has this many samples, a history takes its variance from the neighbours.
const float YOUNG = 4.0;

// spread is the variance that a young history takes on.
vec4 blend(vec4 past, vec3 fresh, float frames, float spread) {
    float share = 1.0 / frames;
    float variance = frames < YOUNG ? spread : (1.0 - share) * square(luminance(fresh - past.rgb));
    return vec4(mix(past.rgb, fresh, share), sqrt(mix(square(past.w), variance, share)));
}

// By how many of its deviations a pixel has left its history. No single bright sample can count for more than this.
const float STRIKING = 4.0;

float surprise(vec4 change) { return change.z < 0.0 ? 0.0 : clamp(change.x / (change.y + 0.04 * change.z + 1e-6), -STRIKING, STRIKING); }

// Beyond an edge lies the picture's mirror image.
vec4 changeAt(ivec2 pixel) { return imageLoad(changes, clamp(min(abs(pixel), 2 * (frame.size - 1) - pixel), ivec2(0), frame.size - 1)); }

float freshOf(vec4 change) { return change.x + max(change.z, 0.0); }

// Where a shadow's edge has been the deviation is too large to be struck. But calm neighbours that are all brighter prove it gone.
bool hasLeftAnEdge(ivec2 pixel, vec4 own) {
    float calm = 0.0;
    for (int i = 0; i < 9; i++) {
        vec4 change = changeAt(pixel + ivec2(i % 3 - 1, i / 3 - 1));
        if (!(freshOf(change) > 1.1 * own.z)) return false;
        calm += float(change.z >= 0.0 && change.y < 0.4 * own.x);
    }
    return calm >= 3.0;
}

// The share by which the light has changed at a pixel that is struck, with at least two neighbours.
// variance is that among the neighbours which have fared as it has.
float nearChange(ivec2 pixel, out float variance) {
    vec4 own = imageLoad(changes, pixel);
    float struck = trunc(surprise(own) / (0.75 * STRIKING)), surprises = 0.0, peers = 0.0;
    vec3 moments = vec3(0);
    [[unroll]] for (int i = 0; i < 9; i++) {
        // These are of one colour of a chequerboard, so no two have shared a bounce.
        vec4 change = changeAt(pixel + ivec2(i % 3 + i / 3 - 2, i % 3 - i / 3));
        peers += float(freshOf(change) > 0.5 * (own.x + own.z));
        surprises += struck * surprise(change);
        if (struck == 0.0 ? abs(surprise(change)) < STRIKING : struck * surprise(change) > 0.25 * STRIKING) moments += vec3(change.x, square(change.x), 1);
    }
    moments /= moments.z;
    variance = max(moments.y - square(moments.x), 0.0);
    // A pixel that a shadow has left lies beside others as bright. One that outshines them is a rare find, and would show as a spark.
    if (own.x > 0.0 && peers < 5.0) return 0.0;
    if (own.z >= 0.0 && own.x > 0.1 * own.z && hasLeftAnEdge(pixel, own)) return own.x / (own.z + own.x);
    return smoothstep(2.2 * STRIKING, 2.8 * STRIKING, surprises) * moments.x / (max(own.z, own.z + moments.x) + 1e-6);
}

float wideChange(ivec2 pixel) {
    vec4 evidence = vec4(0);
    for (int i = 0; i < 9; i++) {
        ivec2 block = pixel / CHANGE_BLOCK + ivec2(i % 3 - 1, i / 3 - 1);
        if (onScreen(block * CHANGE_BLOCK)) evidence += imageLoad(blockChanges, block);
    }
    return provenChange(evidence, 4.5);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) return;
    if (!hasPoint(imageLoad(points, pixel))) {
        imageStore(ages, pixel, vec4(0));
        return;
    }

    float variance, near = nearChange(pixel, variance), wide = wideChange(pixel);
    float change = clamp(abs(near) > abs(wide) ? near : wide, -1.0, 1.0);
    // A change that has been seen all over the picture echoes on in the bounces.
    float stale = max(abs(change), 0.4 * meter.unrest), mostFrames = min(1.0 + 0.06 / (square(stale) + 1e-4) * (1.0 - stale), MOST_FRAMES);

    Signals fresh = unpackSignals(imageLoad(signalsA, pixel)), past = unpackSignals(imageLoad(signalsB, pixel));
    vec4 age = imageLoad(pastAges, pixel);
    vec2 off = vec2(luminance(fresh.diffuse.rgb - past.diffuse.rgb), luminance(fresh.specular.rgb - past.specular.rgb));
    vec2 spread = max(off * off * vec2(age.x > 0.5 && near == 0.0, 1), variance);
    // Nine samples may all miss a rare light, and one may be such a find, so a point without a past is doubted.
    // That stays out of the history's deviation, where it would hide a shadow that passes.
    if (age.x < 0.5) age.w = length(vec2(0.5 * meter.ambient * SIGNAL_SCALE, luminance(fresh.diffuse.rgb)));
    age.w *= 1.0 - abs(near);
    age.xy = min(age.xy + 1.0, mostFrames);
    if (fresh.specular.w > 0.0) age.z = age.z > 0.0 ? 1.0 / mix(1.0 / age.z, 1.0 / (fresh.specular.w + 1.0), 0.15) : fresh.specular.w;

    Signals mean = Signals(blend(past.diffuse, fresh.diffuse.rgb, age.x, spread.x), blend(past.specular, fresh.specular.rgb, age.y, spread.y));
    imageStore(history, pixel, packSignals(Signals(nearestHalves(mean.diffuse), nearestHalves(mean.specular))));
    imageStore(ages, pixel, vec4(age.xyz, age.w * age.x / (age.x + 1.0)));
    imageStore(pastAges, pixel, vec4(change));
    if (frame.show == SHOW_NOISY) return;
    mean.diffuse.w = sqrt(square(mean.diffuse.w) / age.x + square(age.w));
    mean.specular.w = sqrt(square(mean.specular.w) / age.y + square(age.w));
    imageStore(signalsA, pixel, packSignals(mean));
}
