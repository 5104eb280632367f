/** Writes the modules {@code mpi} and {@code mpi_f08} for an MPI that gfortran has built. */
package org.jflang.driver.mpi;
