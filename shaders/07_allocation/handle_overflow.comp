// One group: reduces the requests until they fit the page budget.
// Reads and writes: requests, the pool load, and the length of the request list.
layout(local_size_x = 256) in;

#include "07_allocation/handle_overflow.glsl"

void main() { handleOverflow(); }
