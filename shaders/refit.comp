// Fits the boxes of our own trees, from the deepest level up: a work group for each tree.
#include "lib/box.glsl"
#include "lib/resources.glsl"

layout(local_size_x = 64) in;
layout(binding = 1) coherent buffer Trees { TreeNode nodes[]; };

uint firstNode, firstTriangle, firstVertex;
vec3 lowest, highest;

void include(vec3 low, vec3 high) {
    lowest = min(lowest, low);
    highest = max(highest, high);
}

vec3 lowOf(TreeNode n) { return min(lowOf(n.left.xyz), lowOf(n.right.xyz)); }

vec3 highOf(TreeNode n) { return max(highOf(n.left.xyz), highOf(n.right.xyz)); }

void includeInstance(uint i) {
    TreeNode root = nodes[instances[i].firstNode];
    vec3 low = max(lowOf(root), -1e18), high = min(highOf(root), 1e18); // a box may be endless
    mat3x4 m = instances[i].toWorld;
    vec3 centre = vec4(0.5 * (low + high), 1) * m, reach = vec4(0.5 * (high - low), 0) * mat3x4(abs(m[0]), abs(m[1]), abs(m[2]));
    reach += 1e-6 * (abs(centre) + reach); // for the rounding of the transform
    include(centre - reach, centre + reach);
}

void fit(uint child) {
    lowest = vec3(1e30);
    highest = vec3(-1e30);
    if ((child & TREE_LEAF) == 0) {
        TreeNode below = nodes[firstNode + child];
        include(lowOf(below), highOf(below));
        return;
    }
    uint first = (child & ~TREE_LEAF) >> 3;
    for (uint i = first; i < first + (child & 7); i++) {
        if (firstTriangle == NONE) {
            includeInstance(i);
            continue;
        }
        uvec3 v = triangles[firstTriangle + i].vertices + firstVertex;
        vec3 a = vertices[v.x].position, b = vertices[v.y].position, c = vertices[v.z].position;
        include(min(a, min(b, c)), max(a, max(b, c)));
    }
}

void main() {
    uint tree = iteration + gl_WorkGroupID.x;
    firstNode = refits[tree].firstNode;
    firstTriangle = refits[tree].firstTriangle;
    firstVertex = refits[tree].firstVertex;
    for (uint level = refits[tree].depth; level > 0; level--) {
        uint start = firstNode + refits[tree].levels[level - 1], end = firstNode + refits[tree].levels[level];
        for (uint i = start + gl_LocalInvocationID.x; i < end; i += gl_WorkGroupSize.x) {
            fit(nodes[i].left.w);
            nodes[i].left.xyz = packBox(lowest, highest);
            fit(nodes[i].right.w);
            nodes[i].right.xyz = packBox(lowest, highest);
        }
        memoryBarrierBuffer();
        barrier();
    }
}
