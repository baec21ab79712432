// The two ways to trace. A .trace shader includes this first, and defines tracePixel.
//
//   trace          the closest hit that stops the ray (see stopsAt); the eye sees no back of a one-sided face
//   transmittance  the share of light that gets from one end of a ray to the other
#ifdef STAGE_RGEN
#extension GL_EXT_ray_tracing : require
#else
#extension GL_EXT_ray_query : require
#endif
#include "camera.glsl"
#include "hit.glsl"

layout(binding = 1) uniform accelerationStructureEXT world;

void tracePixel(ivec2 pixel);

uint rayFlags(uint mask) { return mask == SEEN_BY_EYE ? gl_RayFlagsCullBackFacingTrianglesEXT : 0; }

#ifdef STAGE_RGEN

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

void main() { tracePixel(ivec2(gl_LaunchIDEXT.xy)); }

#else

#define QUERIED_HIT(query, committed) hitAt(rayQueryGetIntersectionInstanceIdEXT(query, committed), \
    rayQueryGetIntersectionGeometryIndexEXT(query, committed), \
    rayQueryGetIntersectionPrimitiveIndexEXT(query, committed), \
    rayQueryGetIntersectionBarycentricsEXT(query, committed))

// One query serves every ray: drivers reserve a traversal stack for each that is declared.
rayQueryEXT query;

bool queryMissed() { return rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT; }

Hit trace(Ray ray, uint mask, uint seed) {
    rayQueryInitializeEXT(query, world, rayFlags(mask), mask, ray.origin, ray.near, ray.direction, ray.far);
    while (rayQueryProceedEXT(query)) {
        Hit hit = QUERIED_HIT(query, false);
        if (stopsAt(hit, opacityAt(hit, rayQueryGetIntersectionFrontFaceEXT(query, false)), seed))
            rayQueryConfirmIntersectionEXT(query);
    }
    if (queryMissed()) return MISS;
    return QUERIED_HIT(query, true);
}

vec3 transmittance(Ray ray, uint mask) {
    vec3 light = vec3(1);
    rayQueryInitializeEXT(query, world, gl_RayFlagsTerminateOnFirstHitEXT, mask, ray.origin, ray.near, ray.direction, ray.far);
    while (rayQueryProceedEXT(query)) {
        float opacity = opacityAt(QUERIED_HIT(query, false), rayQueryGetIntersectionFrontFaceEXT(query, false));
        light *= 1.0 - opacity;
        if (opacity == 1.0) rayQueryConfirmIntersectionEXT(query);
    }
    return queryMissed() ? light : vec3(0);
}

layout(local_size_x = 8, local_size_y = 8) in;

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (onScreen(pixel)) tracePixel(pixel);
}

#endif
