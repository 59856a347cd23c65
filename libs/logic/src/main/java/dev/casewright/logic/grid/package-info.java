/** The mutable bit sets that the solver, the prover and the generator share. Not a public interface. */
package dev.casewright.logic.grid;
