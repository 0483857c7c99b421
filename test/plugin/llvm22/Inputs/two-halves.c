// The loop can be vectorized only at the link, where `keep` is inlined.
#ifdef HELPER
int keep(int x) { return x >= 0; }
#else
int keep(int);

void pick(int *restrict out, const int *restrict table, const int *restrict at, int n) {
  for (int i = 0; i < n; i++)
    if (keep(at[i]))
      out[i] = table[at[i]];
}
#endif
