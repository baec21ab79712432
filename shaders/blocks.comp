// Sums up the evidence of a change over blocks of pixels.
#include "lib/camera.glsl"
#include "lib/change.glsl"
#include "lib/signals.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
    ivec2 block = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(block * CHANGE_BLOCK)) return;
    vec4 sum = vec4(0);
    for (int i = 0; i < CHANGE_BLOCK * CHANGE_BLOCK; i++) {
        ivec2 pixel = block * CHANGE_BLOCK + ivec2(i % CHANGE_BLOCK, i / CHANGE_BLOCK);
        if (onScreen(pixel)) sum += evidenceOf(imageLoad(changes, pixel));
    }
    imageStore(blockChanges, block, sum);
}
