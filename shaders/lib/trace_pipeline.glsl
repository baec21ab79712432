// Tracing by the ray-tracing pipeline, with ray.rmiss, ray.rchit and ray.rahit.

layout(location = 0) rayPayloadEXT Hit payload;

Hit trace(Ray ray, uint mask, uint seed) {
    payload = Hit(0, seed, vec2(0));
    traceRayEXT(world, rayFlags(mask), mask, 0, 0, 0, ray.origin, ray.near, ray.direction, ray.far, 0);
    return payload;
}

vec3 transmittance(Ray ray, uint mask) {
    payload = carryLight(vec3(1));
    traceRayEXT(world, gl_RayFlagsTerminateOnFirstHitEXT | gl_RayFlagsSkipClosestHitShaderEXT, mask, 0, 0, 0,
                ray.origin, ray.near, ray.direction, ray.far, 0);
    return payload.instance == NONE ? carriedLight(payload) : vec3(0);
}
