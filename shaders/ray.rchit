#extension GL_EXT_ray_tracing : require
#include "lib/payload.glsl"

layout(location = 0) rayPayloadInEXT Payload payload;
hitAttributeEXT vec2 barycentrics;

void main() {
    Hit hit = hitAt(gl_InstanceID, gl_GeometryIndexEXT, gl_PrimitiveID, barycentrics);
    payload.hit = uvec4(hit.instance, hit.triangle, floatBitsToUint(barycentrics));
}
