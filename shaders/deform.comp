// Poses every animated instance: a row of work groups for each.
#define WRITES_BUFFERS
#include "lib/resources.glsl"
#include "lib/maths.glsl"

layout(local_size_x = 64) in;

void main() {
    Deformation job = deformations[gl_WorkGroupID.y];
    uint i = gl_GlobalInvocationID.x;
    if (i >= job.count) return;

    Vertex from = vertices[job.from + i], to = vertices[job.to + i];
    vec3 position = mix(from.position, to.position, job.blend);
    vec3 normal = mix(unpackNormal(from.normal), unpackNormal(to.normal), job.blend);

    if (job.firstInfluence != NONE) {
        uvec2 influence = influences[job.firstInfluence + i];
        vec4 weights = unpackUnorm4x8(influence.y);
        mat4 skin = mat4(0);
        for (int k = 0; k < 4; k++)
            if (weights[k] > 0.0) skin += weights[k] * bones[job.firstBone + bitfieldExtract(influence.x, 8 * k, 8)];
        position = (skin * vec4(position, 1)).xyz;
        // The cofactors keep a normal upright under uneven scale.
        mat3 m = mat3(skin);
        normal = mat3(cross(m[1], m[2]), cross(m[2], m[0]), cross(m[0], m[1])) * normal;
    }
    position += job.swell * normal * inversesqrt(dot(normal, normal) + 1e-20);
    // A triangle that turns to NaN in a refit is undefined behaviour.
    if (!all(lessThan(abs(position), vec3(1e9)))) position = vec3(0);
    vertices[job.target + i] = Vertex(position, packNormal(normal));
}
