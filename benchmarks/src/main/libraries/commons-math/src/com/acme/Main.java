package com.acme;

import java.util.Arrays;
import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.distribution.GammaDistribution;
import org.apache.commons.math3.fraction.BigFraction;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.random.MersenneTwister;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.apache.commons.math3.transform.DftNormalization;
import org.apache.commons.math3.transform.FastFourierTransformer;
import org.apache.commons.math3.transform.TransformType;
import org.apache.commons.math3.util.FastMath;

public class Main {

    public static void main(String[] args) throws Exception {
RealMatrix matrix = MatrixUtils.createRealMatrix(new double[][] {{4, 1, 2}, {1, 3, 0}, {2, 0, 5}});
System.out.println(new LUDecomposition(matrix).getSolver().getInverse());
System.out.println(Arrays.toString(new EigenDecomposition(matrix).getRealEigenvalues()));
GammaDistribution gamma = new GammaDistribution(new MersenneTwister(7), 2, 3);
System.out.println(new DescriptiveStatistics(gamma.sample(1000)));
System.out.println(new BigFraction(355, 113).pow(9).subtract(BigFraction.ONE_THIRD));
System.out.println(new BrentSolver().solve(100, x -> FastMath.cos(x) - x, 0, 1));
System.out.println(Arrays.toString(new FastFourierTransformer(DftNormalization.STANDARD).transform(new double[] {1, 2, 3, 4}, TransformType.FORWARD)));
try { matrix.multiply(MatrixUtils.createRealIdentityMatrix(2000)); } catch (RuntimeException e) { System.out.println(e.getMessage()); }
    }
}
