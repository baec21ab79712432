// Averages this frame's light, in scratchA, with that of the same surface in the frames before.
#include "lib/camera.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

// A longer history is smoother, and slower to follow a moving shadow.
const float MAX_HISTORY = 24.0;

Guide expected;
float depthTolerance;
vec4 sum = vec4(0);
float weights = 0.0;

void addHistory(ivec2 tap, float weight) {
    if (!onScreen(tap)) return;
    Guide was = unpackGuide(imageLoad(previousGuide, tap));
    if (abs(was.depth - expected.depth) > depthTolerance || dot(was.normal, expected.normal) < 0.8) return;
    sum += weight * imageLoad(previousGathered, tap);
    weights += weight;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) return;
    vec3 moved = imageLoad(motion, pixel).xyz;
    expected = unpackGuide(imageLoad(guide, pixel));
    expected.depth = moved.z;
    float slope = 1.0 / max(abs(dot(expected.normal, normalize(pixelRay(pixel)))), 0.05);
    depthTolerance = expected.depth * (0.005 + 2.0 * frame.pixelAngle * slope);

    if (frame.number > 0) {
        vec2 at = vec2(pixel) + moved.xy, f = fract(at);
        for (int i = 0; i < 4; i++) {
            ivec2 corner = ivec2(i & 1, i >> 1);
            vec2 weight = mix(1.0 - f, f, vec2(corner));
            addHistory(ivec2(floor(at)) + corner, weight.x * weight.y);
        }
        // At an edge the jitter shows now one surface and now the other.
        if (weights < 0.01)
            for (int i = 0; i < 9; i++) addHistory(ivec2(round(at)) + ivec2(i % 3 - 1, i / 3 - 1), 1.0);
    }
    vec4 history = weights >= 0.01 ? sum / weights : vec4(0);
    float frames = min(history.a + 1.0, MAX_HISTORY);
    imageStore(gathered, pixel, vec4(mix(history.rgb, imageLoad(scratchA, pixel).rgb, 1.0 / frames), frames));
}
