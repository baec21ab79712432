// How the eye's path goes on at glass, liquids, mirrors and monitors.
#ifndef CROSSING_GLSL
#define CROSSING_GLSL
#include "camera.glsl"
#include "sky.glsl"
#include "surface.glsl"

// A stretch of the eye's path.
struct Sight {
    Ray ray;
    vec3 weight;     // of its radiance in the pixel
    vec3 absorption; // of what it runs through
    uint mask;
    float glitter;   // what stands for the sun's disc after waves, or NO_GLITTER
};

const float NO_GLITTER = -1.0;

vec3 skySeen(Sight sight) {
    vec3 direction = sight.ray.direction;
    return skyPicture(direction) + (sight.glitter == NO_GLITTER ? sunDisc(direction) : sight.glitter * frame.sunIrradiance);
}

struct Crossing {
    float opacity; // the share that is an ordinary surface
    Sight reflected, passed;
    vec3 normal;
    bool straight; // the passed ray goes on as it came
};

bool isCrossed(Surface s, float opacity) { return opacity < 1.0 || kindOf(s) == MIRROR || kindOf(s) == MONITOR; }

// n is the normal with its bumps, and width that of the ray's cone.
Crossing crossingAt(Surface s, Hit hit, vec3 n, float opacity, Sight from, float width) {
    uint kind = kindOf(s);
    vec3 d = from.ray.direction;
    float glitter = NO_GLITTER;
    if (kind == LIQUID) {
        mat2x3 plane = wavePlane(s.flatNormal);
        float side = sign(dot(s.flatNormal, cross(plane[0], plane[1])));
        float footprint = width / max(abs(dot(d, s.flatNormal)), 0.05);
        n = facing(normalize(n - plane * (side * materials[s.material].waves * waveSlope(s.position * plane, frame.time, footprint))), -d);
        float lost = square(materials[s.material].waves) * lostSlopes(footprint);
        if (lost > 0.0) glitter = sunGlitter(-d, n, lost);
    }
    float cosTheta = clamp(-dot(d, n), 0.0, 1.0), reflectance = clearReflectance(kind, cosTheta);

    Crossing c = Crossing(opacity, from, from, n, kind == PLAIN || kind == PANE);
    if (kind == GLASS || kind == LIQUID) {
        bool entering = s.front == (triangles[hit.triangle].inner == 0);
        float eta = entering ? indexOf(kind) : 1.0 / indexOf(kind);
        reflectance = fresnel(cosTheta, eta);
        if (reflectance < 1.0) c.passed.ray.direction = refract(d, n, 1.0 / eta);
        c.passed.absorption = entering ? materials[s.material].absorption : vec3(0);
    }
    c.passed.ray.origin = s.position - 0.5 * SHEER_GAP * c.passed.ray.direction;
    c.passed.weight *= (1.0 - opacity) * (1.0 - reflectance) * tinted(s.colour.rgb, materials[s.material].finish);

    // A bump may send the reflection into the surface, which reflects it once more.
    vec3 back = reflect(d, n);
    c.reflected.ray = Ray(liftOff(s.position, s.flatNormal), dot(back, s.flatNormal) < 0.0 ? reflect(back, s.flatNormal) : back, FAR);
    c.reflected.mask = FROM_ELSEWHERE;
    c.reflected.glitter = glitter;
    c.reflected.weight *= kind == MIRROR ? schlick(s.colour.rgb, 1.0, cosTheta) : vec3((1.0 - opacity) * reflectance);
    if (kind == MIRROR) c.opacity = 0.0;
    if (kind == MONITOR) {
        Camera camera = monitors[materials[s.material].camera];
        reflectance = fresnel(cosTheta, indexOf(GLASS));
        c.opacity = 0.0;
        c.reflected.weight = from.weight * reflectance;
        c.passed = Sight(Ray(camera.eye.xyz, normalize(cameraRay(camera, fract(s.uv))), FAR), from.weight * (1.0 - reflectance), vec3(0), FROM_ELSEWHERE, NO_GLITTER);
    }
    return c;
}

#endif
