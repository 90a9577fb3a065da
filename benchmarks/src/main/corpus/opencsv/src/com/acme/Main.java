package com.acme;

import com.opencsv.bean.*;
import java.io.*;
import java.time.*;
import java.util.*;

public class Main {
    public static class Upper extends AbstractBeanField<Sale, String> {
        @Override
        protected Object convert(String text) {
            return text.toUpperCase(Locale.ROOT);
        }
    }

    public static class Sale {
        @CsvCustomBindByName(converter = Upper.class)
        private String item;

        @CsvBindByName
        private int count;

        @CsvBindByName
        @CsvDate("yyyy-MM-dd")
        private LocalDate day;

        public void setCount(int count) {
            this.count = count * 10;
        }

        @Override
        public String toString() {
            return item + count + day;
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new CsvToBeanBuilder<Sale>(new StringReader("item,count,day\ntea,2,2020-01-02"))
                .withType(Sale.class)
                .build()
                .parse());
    }
}
