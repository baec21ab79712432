// Puts the surfaces' colours back on their light: from scratchB to scratchA.
#include "lib/camera.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) return;
    vec3 colour = imageLoad(emission, pixel).rgb + imageLoad(albedo, pixel).rgb * imageLoad(scratchB, pixel).rgb;
    imageStore(scratchA, pixel, vec4(storable(colour), 0));
}
