# shellcheck shell=bash disable=SC2154 # the runner sets tests
# Libraries that hold the static runtime, in a C program that loads and unloads them.

build_host() {
  jflang -fenable=scratch-stack -shared -fPIC -static-flang-libs -Wl,-s "$tests/plugins/plugin.f90" -o plugin.so
  cc "$tests/plugins/host.c" -o host -pthread -ldl
}

test_unloading_flushes_and_frees_whenever_threads_end() {
  build_host
  ./host reload
  [ "$(cat fort.1?)" = "$(seq 0 3)" ]
}

test_ended_threads_leave_no_storage() {
  build_host
  ./host threads
  [ "$(wc -l <fort.10)" = 2000 ]
}

test_hundreds_of_copies() {
  build_host
  tee copy{0..299}.so <plugin.so >/dev/null
  ./host copies
  rm copy*.so
}

test_unloading_gives_back_a_signal() {
  build_host
  ./host signal
}
