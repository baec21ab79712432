#extension GL_EXT_ray_tracing : require
#include "lib/payload.glsl"

layout(location = 0) rayPayloadInEXT Payload payload;

void main() { payload.hit.x = NONE; }
