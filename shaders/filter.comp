// One round of the denoiser's filter. The last is compose.comp's.
#include "lib/atrous.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) return;
    uvec4 code = imageLoad(points, pixel);
    if (!hasPoint(code)) return;
    uvec4 result = packSignals(filtered(pixel, unpackPoint(code)));
    if (iteration % 2 == 0) imageStore(signalsB, pixel, result);
    else imageStore(signalsA, pixel, result);
}
