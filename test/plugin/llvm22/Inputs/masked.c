typedef int v24 __attribute__((ext_vector_type(24)));
typedef _Bool b24 __attribute__((ext_vector_type(24)));
int printf(const char *, ...);

int data[24] = {5, 6, 7, 8, [23] = 9};

__attribute__((noinline)) int sum_where(b24 *mask, int SPACE *from) {
  v24 zero = 0;
  return __builtin_reduce_add(__builtin_masked_load(*mask, from, zero));
}

#ifdef MAIN
int main(void) {
  // clang 22 writes invalid IR for an assignment to one lane of a mask.
  b24 mask = {1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};
  printf("sum %d\n", sum_where(&mask, data));
}
#endif
