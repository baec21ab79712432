// Tracing by ray queries.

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
