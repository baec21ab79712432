// Filters the light a last time, and puts the surfaces' colours back on it, and the fog over them.
#include "lib/atrous.glsl"
#include "lib/cache.glsl"
#include "lib/fog.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

vec3 underFog(ivec2 pixel, vec3 colour) {
    float run = imageLoad(motion, pixel).w;
    vec4 sum = vec4(0);
    for (int i = 0; i < 4; i++) {
        vec4 there = imageLoad(smoothHaze, min((pixel + ivec2(i & 1, i >> 1)) / 2, (frame.size - 1) / 2));
        sum += vec4(there.rgb, 1) / (0.05 + abs(there.w - run) / (run + 1.0));
    }
    return mix(colour, sum.rgb / (sum.w * SIGNAL_SCALE), fogOpacity(normalize(cameraRay(frame.camera, placeOf(pixel))), run));
}

// One of the things that the picture is made of.
vec3 layer(ivec2 pixel, Point p, Signals light, mat2x3 weight, float change) {
    Plane plane = planeAt(pixel);
    vec4 age = imageLoad(ages, pixel);
    switch (frame.show) {
    case SHOW_ALBEDO: return weight[0] + weight[1];
    case SHOW_NORMALS: return pow(0.5 + 0.5 * p.normal, vec3(2.2));
    case SHOW_ROUGHNESS: return vec3(pow(p.roughness, 2.2));
    case SHOW_DEPTH: return vec3(exp2(-plane.depth / 256.0));
    case SHOW_MOTION: return vec3(clamp(0.2 + 0.02 * imageLoad(motion, pixel).xy, 0.0, 1.0), 0.2);
    case SHOW_HISTORY: return vec3(abs(change), square(age.x / 32.0), square(age.y / 32.0));
    case SHOW_DIFFUSE: return light.diffuse.rgb / SIGNAL_SCALE;
    case SHOW_SPECULAR: return weight[1] * light.specular.rgb / SIGNAL_SCALE;
    }
    return cachedLight(p.position, plane.normal, vec2(0));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) return;
    bool whole = frame.show == SHOW_FINISHED || frame.show == SHOW_NOISY;
    vec4 seen = imageLoad(colours, pixel);
    vec3 colour = whole ? seen.rgb : vec3(0);
    uvec4 code = imageLoad(points, pixel);
    float change = 0.0;
    if (hasPoint(code)) {
        change = imageLoad(pastAges, pixel).w;
        Signals light = frame.show == SHOW_NOISY ? signalsAt(pixel) : filtered(pixel, unpackPoint(code));
        mat2x3 weight = weightsAt(pixel);
        imageStore(litPoints, pixel, vec4(light.diffuse.rgb, change));
        if (whole) colour += (weight[0] * light.diffuse.rgb + weight[1] * light.specular.rgb) / SIGNAL_SCALE;
        else colour = layer(pixel, unpackPoint(code), light, weight, change);
    } else {
        imageStore(litPoints, pixel, vec4(0));
    }
    if (whole && frame.fogDensity > 0.0) colour = underFog(pixel, colour);
    imageStore(colours, pixel, vec4(storable(colour), seen.w + abs(change)));
}
