package com.example;

import com.codename1.system.Lifecycle;
import com.codename1.system.NativeLookup;
import com.codename1.ui.Button;
import com.codename1.ui.Form;

public class Cafe extends Lifecycle {
    @Override
    public void runApp() {
        Till till = NativeLookup.create(Till.class);
        Button order = new Button("Order");
        order.addActionListener(event -> order.setText(till.receipt("espresso", new byte[] {1, 2}) + till.total(2)));
        Form form = new Form("Cafe");
        form.add(order);
        form.show();
    }
}
