package dev.casewright.qa.leaves;

import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.CholeskyDecomposition;
import org.apache.commons.math3.linear.RealMatrix;

/** Weighted ridge regression on sparse rows, kept as its normal equations. */
final class Regression {
    private final double[][] products;
    private final double[] moments;

    Regression(int terms) {
        products = new double[terms][terms];
        moments = new double[terms];
    }

    /** A row names the terms that it sums, each as often as it counts. */
    void add(int[] row, double target, double weight) {
        for (int one : row) {
            moments[one] += weight * target;
            for (int other : row) {
                products[one][other] += weight;
            }
        }
    }

    /** A term's penalty is the weight of the evidence that it is 0. */
    double[] solve(double[] penalties) {
        RealMatrix normal = new Array2DRowRealMatrix(products);
        for (int term = 0; term < penalties.length; term++) {
            normal.addToEntry(term, term, penalties[term]);
        }
        return new CholeskyDecomposition(normal)
                .getSolver()
                .solve(new ArrayRealVector(moments))
                .toArray();
    }
}
