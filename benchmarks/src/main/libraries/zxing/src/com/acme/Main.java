package com.acme;

import com.google.zxing.BarcodeFormat;
import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.EncodeHintType;
import com.google.zxing.MultiFormatReader;
import com.google.zxing.MultiFormatWriter;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.BitMatrix;
import com.google.zxing.common.HybridBinarizer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

public class Main {

    public static void main(String[] args) throws Exception {
for (BarcodeFormat format : List.of(BarcodeFormat.QR_CODE, BarcodeFormat.AZTEC, BarcodeFormat.PDF_417, BarcodeFormat.CODE_128)) {
String text = format == BarcodeFormat.CODE_128 ? "Parcel 0042" : "Größe 42, 東京";
BitMatrix bits = new MultiFormatWriter().encode(text, format, 300, 300, Map.of(EncodeHintType.CHARACTER_SET, "UTF-8"));
int[] pixels = new int[bits.getWidth() * bits.getHeight()];
Arrays.setAll(pixels, i -> bits.get(i % bits.getWidth(), i / bits.getWidth()) ? 0 : -1);
BinaryBitmap image = new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(bits.getWidth(), bits.getHeight(), pixels)));
System.out.println(bits.hashCode() + " " + new MultiFormatReader().decode(image, Map.of(DecodeHintType.TRY_HARDER, true)));
}
    }
}
