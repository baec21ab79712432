// Telling a change of the light from noise.
#ifndef CHANGE_GLSL
#define CHANGE_GLSL
#include "maths.glsl"

// What one pixel of the changes image adds to a test: its difference, that squared with the
// history's variance, the history, and 1. Without a history it adds nothing.
vec4 evidenceOf(vec4 change) { return change.z < 0.0 ? vec4(0) : vec4(change.x, square(change.x) + square(change.y), change.z, 1); }

// The share by which the light has changed, as far as the mean difference lies beyond so many standard errors.
// The history's variance is what keeps rare samples from passing for a change while they stay away.
float provenChange(vec4 evidence, float errors) {
    if (evidence.w < 3.0) return 0.0;
    vec3 mean = evidence.xyz / evidence.w;
    float error = sqrt(max(mean.y - mean.x * mean.x, 0.0) / (evidence.w - 1.0));
    float certainty = smoothstep(errors * error, 1.5 * errors * error + 1e-9, abs(mean.x));
    return certainty * mean.x / (max(mean.z, mean.z + mean.x) + 1e-6);
}

#endif
