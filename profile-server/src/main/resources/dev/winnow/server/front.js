'use strict';

const ROWS_SHOWN = 500;
const $ = id => document.getElementById(id);
let service = new URLSearchParams(location.search).get('service');

// Names enter the page only here, and only as text.
function element(tag, content, properties) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...[content].flat());
    return made;
}

function say(text, failed) {
    $('messages').append(element('li', text, {className: failed ? 'failed' : ''}));
}

// Built on the page's location, as fetch refuses the base URL if that holds a password.
function address(path, parameters) {
    return new URL(path + '?' + new URLSearchParams(parameters), location.origin + location.pathname);
}

async function call(path, parameters, options) {
    const response = await fetch(address(path, parameters), options);
    if (!response.ok) throw new Error((await response.text()).replace(/^error: /, ''));
    return response.json();
}

// A field shows local time, which repeats an hour each autumn. So it remembers the instant that it was set to.
function setTime(field, instant) {
    const time = new Date(instant);
    field.value = new Date(time - time.getTimezoneOffset() * 60000).toISOString().slice(0, -1);
    Object.assign(field.dataset, {shown: field.value, instant});
}

function timeIn(field) {
    if (!field.value) return '';
    return field.value === field.dataset.shown ? field.dataset.instant : new Date(field.value).toISOString();
}

function row(recording) {
    const pick = () => {
        setTime($('from'), recording.start);
        setTime($('to'), recording.end);
    };
    return element('tr', [
        recording.name,
        new Date(recording.start).toLocaleString(),
        new Date(recording.end).toLocaleString(),
        recording.chunks,
        (recording.bytes / 1e6).toFixed(1) + ' MB',
        element('button', 'Pick this range', {onclick: pick}),
    ].map(cell => element('td', cell)));
}

async function show() {
    try {
        const names = await call('api/services');
        service ??= names[0];
        $('services').replaceChildren(...names.map(name => element('li', element('a', name, {
            href: address('.', {service: name}),
            ariaCurrent: name === service ? 'page' : null,
        }))));
        if (!service) return $('services').append(element('li', 'None yet. Upload a recording.'));
        const recordings = await call('api/recordings', {service});
        $('service').textContent = service;
        $('target').value ||= service;
        $('note').textContent = `Times are in ${Intl.DateTimeFormat().resolvedOptions().timeZone}. Leave one empty for no limit.`
            + (recordings.length > ROWS_SHOWN ? ` These are the newest ${ROWS_SHOWN} of ${recordings.length} recordings.` : '');
        $('recordings').replaceChildren(...recordings.slice(-ROWS_SHOWN).reverse().map(row));
        $('chosen').hidden = false;
    } catch (error) {
        say(error.message, true);
    }
}

$('upload').onsubmit = async event => {
    event.preventDefault();
    $('send').disabled = true;
    $('messages').replaceChildren();
    const target = $('target').value;
    for (const file of [...$('files').files]) {
        try {
            const receipt = await call('api/recordings', {service: target, name: file.name}, {method: 'POST', body: file});
            service = receipt.service;
            history.replaceState(null, '', '?' + new URLSearchParams({service}));
            say(`${file.name}: ${receipt.newChunks} of ${receipt.chunks} chunks were new.`
                + (receipt.unreadBytes ? ` It was cut off, and its last ${receipt.unreadBytes} bytes were left.` : ''));
        } catch (error) {
            say(`${file.name}: ${error.message}`, true);
        }
    }
    await show();
    $('send').disabled = false;
};

$('draw').onsubmit = event => {
    event.preventDefault();
    location.href = address('api/flame', {
        service, from: timeIn($('from')), to: timeIn($('to')), measure: $('measure').value, format: $('format').value,
    });
};

show();
