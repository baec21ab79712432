// Tracing through our own trees, for devices that trace no rays themselves.
#include "box.glsl"

layout(binding = 1) readonly buffer Trees { TreeNode nodes[]; };

// On the stack, above the entries of the top level: the way back out of an instance. Both are empty leaves.
const uint LEAVE_INSTANCE = TREE_LEAF | 8, FINISHED = TREE_LEAF | 16;
uint stack[62]; // two trees of bvh.MaxDepth, and those two

// A ray in the space of one tree.
struct LocalRay {
    vec3 origin, inverse;
    vec3 across, up, along; // a right-handed frame, in which along measures the ray's parameter
    uint firstNode;
};

LocalRay enter(vec3 origin, vec3 d, uint firstNode) {
    vec3 across = normalize(d.z * d.z < 0.8 * dot(d, d) ? vec3(-d.y, d.x, 0) : vec3(0, -d.z, d.y));
    return LocalRay(origin, 1.0 / mix(d, vec3(1e-20), lessThan(abs(d), vec3(1e-20))), across, cross(d, across), d / dot(d, d), firstNode);
}

// An instance's axes are at right angles, so their inverse is their transpose over their squared lengths.
LocalRay enterInstance(Ray ray, uint instance) {
    mat3x4 m = instances[instance].toWorld;
    mat3 back = mat3(m);
    vec3 lengths2 = back[0] * back[0] + back[1] * back[1] + back[2] * back[2];
    return enter(back * (ray.origin - vec3(m[0].w, m[1].w, m[2].w)) / lengths2, back * ray.direction / lengths2, instances[instance].firstNode);
}

// Where a ray enters a box, or 1e30 if it misses. The margin covers rounding, even for a flat box.
float entry(LocalRay r, uvec3 box, float far) {
    vec3 a = (lowOf(box) - r.origin) * r.inverse, b = (highOf(box) - r.origin) * r.inverse, first = min(a, b), last = max(a, b);
    float enters = max(max(first.x, first.y), max(first.z, 0.0)), leaves = min(min(last.x, last.y), min(last.z, far));
    return enters <= leaves * 1.000002 ? enters : 1e30;
}

// Seen along the ray, the triangle's edges are tested in two dimensions, with the same rounding
// from either side of each, so that no ray slips between neighbours (Woop et al. 2013).
bool meets(LocalRay r, uvec3 v, out float t, out vec2 barycentrics, out bool front) {
    mat3 corners = mat3(vertices[v.x].position - r.origin, vertices[v.y].position - r.origin, vertices[v.z].position - r.origin);
    precise vec3 x = r.across * corners, y = r.up * corners;
    precise vec3 edges = x.yzx * y.zxy - y.yzx * x.zxy;
    float area = edges.x + edges.y + edges.z;
    t = dot(edges, r.along * corners) / area;
    barycentrics = edges.yz / area;
    front = area < 0.0;
    return area != 0.0 && (all(greaterThanEqual(edges, vec3(0))) || all(lessThanEqual(edges, vec3(0))));
}

// What one traversal is after, and has found.
struct Search {
    Ray ray;
    uint purpose, seed;
    Hit closest;
    Gathered gathered;
};

void testTriangle(inout Search s, LocalRay r, uint instance, uint triangle, uint firstVertex) {
    Hit hit = Hit(instance, triangle, vec2(0));
    float t;
    bool front;
    if (meets(r, triangles[triangle].vertices + firstVertex, t, hit.barycentrics, front) && t > 0.0 && t < s.ray.far) {
        uint flags = materials[triangles[triangle].material].flags;
        bool stops = front || s.purpose != SIGHT || (flags & TWO_SIDED) != 0;
        if ((flags & SHEER) != 0 || (instances[instance].flags & TRANSLUCENT) != 0) stops = stopsAt(hit, front, s.ray, t, s.purpose, s.seed, s.gathered);
        if (stops) {
            s.closest = hit;
            s.ray.far = t;
        }
    }
}

Hit traverse(Ray ray, uint mask, uint purpose, uint seed, out Gathered g) {
    Search s = Search(ray, purpose, seed, MISS, NOTHING);
    LocalRay top = enter(ray.origin, ray.direction, frame.topNode), r = top;
    uint instance = NONE, firstTriangle = 0, firstVertex = 0, depth = 0;
    stack[0] = FINISHED;
    uint child = 0;
    while (child != FINISHED) {
        while ((child & TREE_LEAF) == 0) {
            TreeNode n = nodes[r.firstNode + child];
            float left = entry(r, n.left.xyz, s.ray.far), right = entry(r, n.right.xyz, s.ray.far);
            if (max(left, right) < 1e30) stack[++depth] = left <= right ? n.right.w : n.left.w;
            child = min(left, right) == 1e30 ? stack[depth--] : left <= right ? n.left.w : n.right.w;
        }
        uint first = (child & ~TREE_LEAF) >> 3, count = child & 7;
        if (instance == NONE && count > 0 && (instances[first].flags & mask) != 0) {
            instance = first;
            firstTriangle = instances[instance].firstTriangle;
            firstVertex = instances[instance].firstVertex;
            r = enterInstance(ray, instance);
            stack[++depth] = LEAVE_INSTANCE;
            child = 0;
        } else if (child != FINISHED) {
            for (uint i = 0; i < count && instance != NONE; i++) testTriangle(s, r, instance, firstTriangle + first + i, firstVertex);
            if (child == LEAVE_INSTANCE) {
                instance = NONE;
                r = top;
            }
            child = purpose == SHADOW && s.closest.instance != NONE ? FINISHED : stack[depth--];
        }
    }
    g = s.gathered;
    return s.closest;
}
