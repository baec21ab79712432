// Averages each point's fresh signals, in signalsA, with their past, in signalsB. Where the light has changed
// the past is cut short: near pixels prove that of a moving shadow, and blocks of them that of a noisy light.
// signalsA then holds the means, with the deviation that is left in them.
#include "lib/change.glsl"
#include "lib/gbuffer.glsl"
#include "lib/signals.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

const float MOST_FRAMES = 32.0;

// Until it has this many samples, a history takes its variance from the neighbours.
const float YOUNG = 4.0;

vec4 blend(vec4 past, vec3 fresh, float frames, float neighbours) {
    float share = 1.0 / frames, difference = luminance(fresh - past.rgb);
    float variance = frames < YOUNG ? square(neighbours) : (1.0 - share) * square(difference);
    return vec4(mix(past.rgb, fresh, share), sqrt(mix(square(past.w), variance, share)));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel) || !hasPoint(imageLoad(points, pixel))) return;

    vec4 near = vec4(0), wide = vec4(0);
    vec2 moments = vec2(0);
    ivec2 lastBlock = (frame.size - 1) / CHANGE_BLOCK;
    for (int i = 0; i < 9; i++) {
        ivec2 step = ivec2(i % 3 - 1, i / 3 - 1);
        vec4 change = imageLoad(changes, clamp(pixel + step, ivec2(0), frame.size - 1));
        near += evidenceOf(change);
        moments += vec2(change.x, square(change.x)) / 9.0;
        ivec2 block = pixel / CHANGE_BLOCK + step;
        if (within(block, lastBlock + 1)) wide += imageLoad(blockChanges, block);
    }
    float nearChange = provenChange(near, 3.5), wideChange = provenChange(wide, 3.5);
    float change = abs(nearChange) > abs(wideChange) ? nearChange : wideChange;
    // So many frames leave the old light about a twentieth of the error that the change would be.
    float mostFrames = min(1.0 + 0.1 / (square(change) + 1e-4) * (1.0 - abs(change)), MOST_FRAMES);

    Signals fresh = unpackSignals(imageLoad(signalsA, pixel)), past = unpackSignals(imageLoad(signalsB, pixel));
    vec4 age = imageLoad(pastAges, pixel);
    // Nine samples may all miss a rare light, so a point without any past doubts them.
    float neighbours = sqrt(max(moments.y - square(moments.x), 0.0)) + (age.x == 0.0 ? 0.5 * meter.ambient * SIGNAL_SCALE : 0.0);
    age.xy = min(age.xy + 1.0, mostFrames);
    if (fresh.specular.w > 0.0) age.z = age.z > 0.0 ? 1.0 / mix(1.0 / age.z, 1.0 / (fresh.specular.w + 1.0), 0.15) : fresh.specular.w;

    Signals mean = Signals(blend(past.diffuse, fresh.diffuse.rgb, age.x, neighbours), blend(past.specular, fresh.specular.rgb, age.y, neighbours));
    imageStore(history, pixel, packSignals(mean));
    imageStore(ages, pixel, vec4(age.xyz, change));
    if (frame.show == SHOW_NOISY) return;
    mean.diffuse.w *= inversesqrt(age.x);
    mean.specular.w *= inversesqrt(age.y);
    imageStore(signalsA, pixel, packSignals(mean));
}
