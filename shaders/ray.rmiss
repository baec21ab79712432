#extension GL_EXT_ray_tracing : require
#include "lib/hit.glsl"

layout(location = 0) rayPayloadInEXT Hit payload;

void main() { payload.instance = NONE; }
