"""The shaders of a page."""

COMMON = """
layout(std140) uniform Common {
    mat4 matrix;
    vec4 eye;      // w: time
    vec4 right;    // w: the chosen number, or -1
    vec4 up;       // w: the marked region, or -1
    vec4 screen;   // Pixels across and down, to a unit of the model, and to a CSS pixel.
    vec4 ground;   // The shadow's middle and radii, in clip space.
};
"""
STATE = """
uniform sampler2D state;
// Row 0: a free colour, and an alpha of 0 for blank, 0.5 for that colour or 1 for the model's own. Row 1: the number.
vec4 coat_of(float region) { return texelFetch(state, ivec2(region + 0.5, 0), 0); }
float number_of(float region) { return floor(texelFetch(state, ivec2(region + 0.5, 1), 0).r * 255.0 + 0.5); }
"""

BACKDROP = f"""{COMMON}
// vertex
out vec2 place;
void main() {{
    place = vec2(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1);
    gl_Position = vec4(place, 0.9999, 1);
}}
// fragment
in vec2 place;
out vec4 colour;
void main() {{
    float shadow = 1.0 - smoothstep(0.15, 1.0, length((place - ground.xy) / ground.zw));
    vec3 cream = mix(vec3(1), vec3(0.992, 0.93, 0.82), place.y * 0.5 + 0.5);
    colour = vec4(mix(cream, vec3(0.55, 0.45, 0.36), shadow * 0.36), 1);
}}"""

SURFACE = f"""{COMMON}
// vertex
{STATE}
layout(location = 0) in ivec4 corner;
layout(location = 1) in vec4 shade;
out vec3 world;
flat out vec4 paint;
void main() {{
    world = vec3(corner.xyz) / 32767.0;
    float region = float(corner.w);
    vec4 coat = coat_of(region);
    float wanted = coat.a == 0.0 && number_of(region) == right.w ? 1.0 : 0.0;
    paint = vec4(coat.a == 0.0 ? vec3(1) : coat.a < 0.75 ? coat.rgb : shade.rgb, region == up.w ? 2.0 : wanted);
    gl_Position = matrix * vec4(world, 1);
    if (gl_InstanceID > 0) {{
        // The outline of what is blank: three grey copies, a little aside and a little behind.
        float turn = 2.0944 * float(gl_InstanceID);
        vec3 aside = (right.xyz * cos(turn) + up.xyz * sin(turn)) * 1.5 * screen.w / screen.z;
        vec3 behind = normalize(world - eye.xyz) * 20.0 * screen.w / screen.z;
        gl_Position = coat.a == 0.0 ? matrix * vec4(world + aside + behind, 1) : vec4(2, 2, 2, 1);
        paint = vec4(0.52, 0.51, 0.51, 0);
    }}
}}
// fragment
in vec3 world;
flat in vec4 paint;
out vec4 colour;
void main() {{
    vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
    vec3 light = -0.36 * right.xyz + 0.62 * up.xyz + 0.7 * normalize(eye.xyz);
    vec2 square = floor(gl_FragCoord.xy / (6.0 * screen.w));
    float pulse = 0.75 + 0.25 * sin(eye.w * 3.5), check = mod(square.x + square.y, 2.0);
    vec3 dark = paint.a > 1.5 ? vec3(1, 0.74, 0.1) : vec3(0.62, 0.67, 0.78);
    vec3 base = paint.a > 0.5 ? mix(paint.rgb, dark, pulse * (0.35 + 0.55 * check)) : paint.rgb;
    colour = vec4(base * (0.82 + 0.2 * dot(normal, light)), 1);
}}"""

BORDERS = f"""{COMMON}
// vertex
{STATE}
layout(location = 0) in ivec4 start;
layout(location = 1) in ivec4 end;
vec4 raised(ivec4 point) {{
    vec3 world = vec3(point.xyz) / 32767.0;
    return matrix * vec4(world + normalize(eye.xyz - world) * 3.5 * screen.w / screen.z, 1);
}}
void main() {{
    vec4 a = raised(start), b = raised(end), here = gl_VertexID < 2 ? a : b;
    vec2 along = normalize((b.xy / b.w - a.xy / a.w) * screen.xy + 1e-6);
    float blank = min(coat_of(float(start.w)).a, coat_of(float(end.w)).a) == 0.0 ? 1.0 : 0.0;
    vec2 aside = vec2(-along.y, along.x) * (gl_VertexID % 2 == 0 ? 1.0 : -1.0) * 1.3 * screen.w * blank;
    gl_Position = here + vec4(aside / screen.xy * here.w, 0, 0);
}}
// fragment
out vec4 colour;
void main() {{ colour = vec4(0.47, 0.46, 0.46, 1); }}"""

NUMBERS = f"""{COMMON}
// vertex
{STATE}
layout(location = 0) in vec4 spot;    // w: the room around it
layout(location = 1) in vec4 facing;  // w: its region
out vec2 glyph;
flat out float strength;
flat out vec3 ink;
void main() {{
    vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2);
    vec3 toward = normalize(eye.xyz - spot.xyz);
    float number = number_of(facing.w), square_on = dot(facing.xyz, toward);
    float room_px = spot.w * screen.z / screen.w;
    // A number is never too small to read: it waits until its region is large enough on the screen.
    float largest = max(16.0, min(screen.x, screen.y) / screen.w / 36.0);
    float half_side = clamp(room_px * 1.45, 8.0, largest) * screen.w / screen.z;
    strength = smoothstep(0.2, 0.36, square_on) * smoothstep(2.8, 3.6, room_px);
    strength *= coat_of(facing.w).a > 0.0 ? 0.0 : 1.0;
    ink = number == right.w ? vec3(0.08, 0.07, 0.1) : vec3(0.33, 0.32, 0.36);
    vec3 offset = (right.xyz * (corner.x - 0.5) + up.xyz * (corner.y - 0.5)) * 2.0 * half_side;
    float lift = half_side * min(2.2, 0.4 + 0.8 * sqrt(1.0 - min(1.0, square_on * square_on)) / max(0.3, square_on));
    glyph = (vec2(mod(number, 6.0), floor(number / 6.0)) + vec2(corner.x, 1.0 - corner.y)) / 6.0;
    gl_Position = matrix * vec4(spot.xyz + toward * lift + (strength > 0.0 ? offset : vec3(0)), 1);
}}
// fragment
uniform sampler2D glyphs;
in vec2 glyph;
flat in float strength;
flat in vec3 ink;
out vec4 colour;
void main() {{
    // A white halo parts a number from the checks, the borders and its neighbours.
    float digit = texture(glyphs, glyph, -0.6).a, halo = digit;
    for (float turn = 0.0; turn < 6.0; turn += 0.7854) {{
        halo += texture(glyphs, glyph + 0.01 * vec2(cos(turn), sin(turn)), -0.6).a;
    }}
    colour = vec4(mix(vec3(1), ink, digit), min(1.0, halo) * strength);
}}"""
