// Tracing by ray queries.

#define QUERIED_HIT(query, committed) hitAt(rayQueryGetIntersectionInstanceIdEXT(query, committed), \
    rayQueryGetIntersectionGeometryIndexEXT(query, committed), \
    rayQueryGetIntersectionPrimitiveIndexEXT(query, committed), \
    rayQueryGetIntersectionBarycentricsEXT(query, committed))

// One query serves every ray: drivers reserve a traversal stack for each that is declared.
rayQueryEXT query;

Hit traverse(Ray ray, uint mask, uint purpose, uint seed, out Gathered g) {
    g = NOTHING;
    rayQueryInitializeEXT(query, world, rayFlags(purpose), mask, ray.origin, 0.0, ray.direction, ray.far);
    while (rayQueryProceedEXT(query)) {
        bool front = rayQueryGetIntersectionFrontFaceEXT(query, false);
        if (stopsAt(QUERIED_HIT(query, false), front, ray, rayQueryGetIntersectionTEXT(query, false), purpose, seed, g))
            rayQueryConfirmIntersectionEXT(query);
    }
    if (rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT) return MISS;
    return QUERIED_HIT(query, true);
}
