// Fits the boxes of our own trees, from the deepest level up: a work group for each tree.
#include "lib/resources.glsl"

layout(local_size_x = 64) in;
layout(binding = 1) coherent buffer Trees { TreeNode nodes[]; };

Refit job;
vec3 lowest, highest;

void include(vec3 low, vec3 high) {
    lowest = min(lowest, low);
    highest = max(highest, high);
}

void includeInstance(uint i) {
    TreeNode root = nodes[instances[i].firstNode];
    vec3 low = min(root.leftLow, root.rightLow), high = max(root.leftHigh, root.rightHigh);
    mat3x4 m = instances[i].toWorld;
    vec3 centre = vec4(0.5 * (low + high), 1) * m, reach = vec4(0.5 * (high - low), 0) * mat3x4(abs(m[0]), abs(m[1]), abs(m[2]));
    reach += 1e-6 * (abs(centre) + reach); // for the rounding of the transform
    include(centre - reach, centre + reach);
}

void fit(uint child) {
    lowest = vec3(1e30);
    highest = vec3(-1e30);
    if ((child & TREE_LEAF) == 0) {
        TreeNode below = nodes[job.firstNode + child];
        include(min(below.leftLow, below.rightLow), max(below.leftHigh, below.rightHigh));
        return;
    }
    uint first = (child & ~TREE_LEAF) >> 3;
    for (uint i = first; i < first + (child & 7); i++) {
        if (job.firstTriangle == NONE) {
            includeInstance(i);
            continue;
        }
        uvec3 v = triangles[job.firstTriangle + i].vertices + job.firstVertex;
        vec3 a = vertices[v.x].position, b = vertices[v.y].position, c = vertices[v.z].position;
        include(min(a, min(b, c)), max(a, max(b, c)));
    }
}

void main() {
    job = refits[iteration + gl_WorkGroupID.x];
    for (uint start = job.lastLevel, end = job.nodes; end > 0; end = start, start = nodes[job.firstNode + start].levelAbove) {
        for (uint i = job.firstNode + start + gl_LocalInvocationID.x; i < job.firstNode + end; i += gl_WorkGroupSize.x) {
            fit(nodes[i].left);
            nodes[i].leftLow = lowest;
            nodes[i].leftHigh = highest;
            fit(nodes[i].right);
            nodes[i].rightLow = lowest;
            nodes[i].rightHigh = highest;
        }
        memoryBarrierBuffer();
        barrier();
    }
}
