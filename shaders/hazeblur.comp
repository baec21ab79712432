// Blurs the fog's light among cells that look through about as much of it.
#include "lib/camera.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
    ivec2 cell = ivec2(gl_GlobalInvocationID.xy), size = (frame.size + 1) / 2;
    if (!within(cell, size)) return;
    float run = imageLoad(haze, cell).w;
    vec4 sum = vec4(0);
    for (int y = -3; y <= 3; y++) {
        for (int x = -3; x <= 3; x++) {
            vec4 there = imageLoad(haze, clamp(cell + ivec2(x, y), ivec2(0), size - 1));
            sum += vec4(there.rgb, 1) * exp(-0.15 * float(x * x + y * y) - 4.0 * abs(there.w - run) / (run + 1.0));
        }
    }
    imageStore(smoothHaze, cell, vec4(sum.rgb / sum.w, run));
}
