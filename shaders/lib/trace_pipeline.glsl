// Tracing by the ray-tracing pipeline, with ray.rmiss, ray.rchit and ray.rahit.
#include "payload.glsl"

layout(location = 0) rayPayloadEXT Payload payload;

Hit traverse(Ray ray, uint mask, uint purpose, uint seed, out Gathered g) {
    payload = packSearch(purpose, seed, NOTHING);
    uint flags = rayFlags(purpose) | (purpose == SHADOW ? gl_RayFlagsSkipClosestHitShaderEXT : 0);
    traceRayEXT(world, flags, mask, 0, 0, 0, ray.origin, 0.0, ray.direction, ray.far, 0);
    g = gatheredOf(payload);
    return Hit(payload.hit.x, payload.hit.y, uintBitsToFloat(payload.hit.zw));
}
