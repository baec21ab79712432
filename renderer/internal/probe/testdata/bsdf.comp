struct Given {
    vec3 n;
    float roughness;
    vec3 wo;
    float albedo;
    vec3 f0;
};

#include "probe.glsl"
#include "bsdf.glsl"

Bsdf surface() { return Bsdf(given.n, vec3(given.albedo), given.f0, given.roughness); }

Result lobes(vec4 u) {
    return Result(vec4(sampleLobe(surface(), given.wo, false, u.xy), 0), vec4(sampleLobe(surface(), given.wo, true, u.xy), 0));
}

// The base's and then the layer's: the BSDF times cos θi, and the density.
Result response(vec4 wi) {
    Response r = respond(surface(), given.wo, wi.xyz);
    return Result(vec4(baseAlbedo(surface(), given.wo) * r.diffuse, r.diffuseDensity), vec4(r.specular, r.specularDensity));
}

vec4 bsdf(vec3 wo, vec3 wi) {
    Response r = respond(surface(), wo, wi);
    return vec4((baseAlbedo(surface(), wo) * r.diffuse + r.specular) / dot(given.n, wi), 0);
}

Result bothWays(vec4 wi) { return Result(bsdf(given.wo, wi.xyz), bsdf(wi.xyz, given.wo)); }

Result fittedAlbedo(vec4 cosTheta) { return returning(layerAlbedo(surface(), cosTheta.x)); }
