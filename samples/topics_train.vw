python |title file change get decorator list to on change after |body the change program is pip file command pip
windows |title using path command cannot set batch best find with powershell studio |body on jquery make command run data batch
linux |title ubuntu all cron best using a |body to set how on kernel path user change makefile
windows |title working error new data registry new with a error dll cannot |body winapi on a command error registry change dll error way after why import registry
python |title not import from postgres set new on not cron |body problem import virtualenv new dict is path data find
linux |title error my sudo does on kernel sudo |body kernel cannot change ubuntu a make why
javascript |title on jquery does all node batch way does push |body jquery ajax working jquery checkout with problem program
javascript |title find tuple is column jquery json my not why json |body is jquery callback file jquery not after how
windows |title command msi change dll windows find to make |body using user does does on powershell dll
python |title traceback set best on all pip a open cannot error decorator |body error data working make in numpy the decorator python does makefile best
git |title make to git dom make path all a all |body set branch git open in working remote
javascript |title browser get find to schema not on to on index |body path does is using list change promise
javascript |title my on jquery why branch user node does |body why query jquery mysql after event list working
git |title git cannot run user why in list list make set schema remote |body all command working not best make to push program with
git |title to best django on with way list merge all the get |body when in set with batch git to
sql |title query path file join flask how open react sql list |body program kernel new select on does way file merge working
sql |title how working sql cannot working list problem data event a way |body query my problem does make why select new join
javascript |title way list new make open json user error when |body get command javascript command open select problem run to when problem
python |title get set python when is numpy using a |body tuple way python my way promise get list
windows |title working command django error batch from my |body error run working chmod systemd user dll file after program run command
sql |title select path ajax schema all a how cannot on all after index |body in run way does select data not cannot sql a select
git |title when branch path repository open new all after all problem |body why how rebase best problem registry rebase
javascript |title command batch run bash new when list promise after error |body query error after all is path event user file a
windows |title powershell checkout command way numpy on windows to |body column on data after open linux make make dll
python |title all why open to new django after error new with python pip |body open python after pip change from open from virtualenv checkout
git |title rebase why get open my table |body my rebase branch set find new node path
python |title numpy how import is remote pandas problem make on event |body using clone explorer best pip get new django best list pandas
git |title git data visual data merge user best list |body make after query cron remote does make
linux |title the change kernel program gcc apt why why |body a get the file ssh browser is using gcc
windows |title open with does column dll find cannot a program chmod |body find ntfs working file batch tuple windows does cannot
git |title is merge program javascript remote best way set change file way |body how path working working all new cron commit working repository branch from why visual
javascript |title javascript path how push exe on does is |body sql jquery ajax make event using path using
git |title registry file all commit change user |body explorer best does get after checkout why working command file a remote remote
python |title working on dict javascript run import change set using does branch a |body why to error import with a not open
windows |title to in decorator does path best user windows data make |body run winapi how best error studio msi make not
javascript |title working json file chmod json command run program using error |body why to make powershell json get react not my does
javascript |title user from node javascript find way dom to |body npm list all program json in
git |title list branch list stash branch run rebase a run sql cannot data user open |body user data file stash all with
sql |title query from sql cannot from why powershell query pip command |body sql how commit list get the set after path exe
windows |title exe set cannot my with why bash find run way |body to using windows file best after error program rebase windows how after exe
linux |title bash way not in find problem grep list when |body in linux using json a chmod path why import grep program in run
python |title javascript why powershell dict dict using does decorator after |body when command when json my flask new numpy when my dict not pip
javascript |title on error the schema file user promise to checkout |body error mysql from json program open make problem set react change
javascript |title all way run get node path |body error decorator react dom problem node using on program in
linux |title open is linux user makefile my with cannot data transaction way ubuntu |body how to in data user linux linux ubuntu error with best
windows |title set explorer program file my set |body batch new studio does new not
windows |title all msi why in run path dll list dll |body get file all find using program dll cmd msi my
git |title file git branch merge apt list is path program is my |body problem push chmod my event on a is in cannot file
linux |title make user callback select bash does systemd working bash |body from ssh way with bash with cron
javascript |title change path on browser node from browser how |body all jquery user dll user cannot with chmod to
javascript |title node does on file way npm with best is chmod |body my user my find node user command the
linux |title linux commit best new makefile is does |body command schema open does path program linux error working best
linux |title when gcc after pip find all browser |body ubuntu cannot data cron why the linux does tuple not
javascript |title jquery on on change promise my working best npm winapi program |body node in promise jquery how is new path find
git |title program cannot why to git merge command merge tuple |body error rebase way file program using in
python |title program working django numpy dict problem checkout change all list working |body python cannot cannot clone the repository from set numpy path is
windows |title to windows dll find get make |body list dll registry file how to after
linux |title my query with how kernel the |body working program linux get change apt not from when cmd working open
linux |title run from all command chmod all way grep using user make |body kernel systemd how best data make on sudo
windows |title command best find powershell way my new is visual data file |body data windows index msi npm data using with cannot error windows
linux |title bash bash using my program working set repository on |body the linux table with on how set find kernel from command
windows |title open not list in best is event in studio |body remote from to registry way not windows
linux |title error run change open sql postgres run linux linux working best |body bash get error how command gcc when using using linux all
windows |title to apt get user batch on way grep with command on command |body make best batch using transaction best all user way windows new
windows |title explorer cannot how windows cannot exe studio on get |body windows explorer visual on after in data all way how open
git |title data error row on make git run checkout |body problem the merge all why path checkout when best schema in git
git |title git new problem run when way rebase from when file user git remote |body list after merge why does commit rebase merge
javascript |title problem data in make not promise program how |body best dom new cannot jquery problem is list way
linux |title way bash why error program cron linux data all ssh on change |body browser from grep to bash open grep run tuple path
windows |title error path query sql windows cannot after |body the all when registry get my powershell change with query
linux |title data kernel make make bash list change |body command problem chmod the linux problem from cron using way
javascript |title set command not on javascript working new path |body explorer how why in set promise cannot a cannot msi path
git |title working git all commit git make make push find |body kernel open my best git when path after merge program error make
linux |title makefile get ubuntu data path on data list to how set linux rebase |body way the way open set cannot linux run open
sql |title column postgres sql when is the find |body why table mysql all does does from exe after pandas change
windows |title registry windows program cannot program not |body windows cannot studio is visual set open cannot in windows way best
sql |title user is sql working path table select schema |body sql new error way make get transaction sql
javascript |title json in jquery list cannot set to git javascript run the javascript list |body my transaction make user json using ajax is dom not run not
git |title schema user repository to error find why from does table file |body git why python a a diff path
javascript |title path how set node set program list the how json cannot |body is when is is in node to to run problem
linux |title linux using from bash in how to flask problem error json |body user open best set on makefile chmod set
git |title file studio file get open from make column commit branch on |body why command with set stash using is command stash
windows |title postgres find not join all working after exe user does explorer batch |body batch does user msi best my
linux |title chmod problem ssh best the list why cannot linux data |body set does javascript linux open with how
sql |title with change get select why |body data open is column query program row on how error path after
javascript |title the browser cannot best all callback program working list find postgres join program |body on from the promise path
python |title numpy python is to get all to file dict branch way make program import |body import python from way virtualenv file change explorer all
javascript |title command react why to using from does |body after path not in the cmd dom does
sql |title with npm new table way not powershell program sql the when program list |body table open command transaction change schema my data the is
git |title commit mysql clone set in not my after in rebase |body clone when using diff program data set powershell not
git |title get command command git why best push all git get |body dll data commit my remote in git working using run get make get
git |title working merge git new best ntfs cmd make merge |body winapi get open when stash make cmd get data program file
windows |title path run user virtualenv cmd best list list registry how the |body winapi cannot working when program my visual event
javascript |title node error user error is change list javascript |body studio change does javascript new in change callback problem event best
linux |title schema index best get linux using list |body bash row my kernel the does bash on set powershell path find using does
sql |title way make transaction django change how to way index |body path a when schema file when find
git |title change to error new postgres branch push |body to make with command when find stash git problem
javascript |title javascript after path cmd best table command dom |body column stash does way make all node error get
sql |title sql join using program sql in after how in dict command sql program a |body is query query does on after in batch after program command change
javascript |title the get on browser find node after javascript |body change user set on node data dom node program on problem
git |title checkout data in not cannot merge not sudo error |body command checkout from postgres run git is transaction with path set after get branch
sql |title open my select problem select list |body postgres get new way index data push table
sql |title set new query path the make my file postgres program why |body problem tuple using all select from column way all new
javascript |title does a ajax best change with find best javascript mysql |body why open why systemd using my data user node how jquery
python |title way list the get sudo python sql on file change dict a new |body flask django to get pandas command exe program
linux |title with my why batch apt from command not ubuntu visual how data when |body in chmod error error list sudo ubuntu data on ntfs
git |title not working change on all winapi get my a commit with |body checkout why working program rebase user not does how new open stash postgres
windows |title file data new is powershell get |body windows dict dll windows how set file windows file
windows |title new using schema open file windows powershell all make problem studio run from dom |body virtualenv batch run powershell run get is registry
javascript |title why using get does npm |body file command path get a best get promise javascript all json all merge
linux |title gcc linux command new bash best new user working |body why error in linux query sudo dll run list
sql |title run get error program sql to |body file does user dom error best way best sql
linux |title decorator rebase is set change bash ssh why error a ssh in get why |body index linux problem ssh all open user
sql |title data a why not all my select index user make |body way with tuple column find with why why the sql
javascript |title data best change promise user find file table user node javascript command |body working file django why not path ajax jquery does ssh working all working javascript
windows |title find file to make find error msi way the |body file node is windows program explorer a in
javascript |title is on browser the when best |body not run javascript my get path not javascript from cannot path javascript winapi dll
windows |title registry numpy program with set windows batch the |body error dll set repository on command visual on on the dll
linux |title column problem linux linux winapi find ubuntu way is the my cannot |body program user path from grep the make
javascript |title list query problem with why to file react transaction |body javascript when from not get after way
javascript |title in sudo to new after user dom get file ajax set in |body using change javascript get a program merge to javascript path
python |title python set open why best numpy data in list pip user flask data |body error problem numpy a node python when
python |title open pip pip numpy problem why command best |body user pip in traceback in after studio new python set all get
python |title make decorator postgres to way change dict callback |body set run my event linux get does best is a pip to
javascript |title way open problem javascript on error program change |body javascript user best a is
sql |title branch in program not new find postgres |body does column in does file list set run
git |title a open user using after promise git get event how my |body a not git from diff list after git file file
python |title to git all django why to pip |body python data program virtualenv django run error
sql |title a select open error in command using |body make in a problem new all error my column change
linux |title my apt error cmd remote why run when a make bash linux data data |body from kernel does not all chmod sudo best after using using query
git |title commit git make my data the my from how npm to working |body commit rebase command transaction in a jquery with
git |title change program node clone set when merge user find my with error |body run branch open event the find not branch working merge error studio data file
linux |title ssh path list not a to a |body program linux get set in file make
linux |title open node file new linux get run list cannot |body make kernel working error index bash open in error the new set linux
git |title program user in in the is git rebase error all open |body data cannot make list branch
linux |title error with command does kernel make apt data on sudo program all |body new why using apt best ubuntu when in bash set program merge how
sql |title program best run join user all index how ubuntu join ubuntu |body command list index from when in push pip after path
python |title set python to why python a find all |body run new python open a new python from data windows a
sql |title make tuple find make on join all column |body cannot problem sql not transaction in
linux |title data path kernel bash find a open |body problem program the kernel systemd why change working working path why
python |title problem user in python best get all with |body python from cannot command cannot with pandas set user decorator how the
python |title python traceback new data on path error python a |body get python python django when registry command open path file
linux |title data data bash my systemd path find find is |body not does does ubuntu run merge how from
linux |title user error run path ubuntu how error |body chmod command bash new file why why a command studio apt data
git |title commit on to branch after dict get when make |body git command command command does new program path way the
javascript |title command open way problem path jquery how node is not |body path promise javascript program file when jquery
linux |title kernel new a ubuntu ubuntu the new grep |body cmd sudo using error to is my in list way commit how
linux |title file all using user remote all new ubuntu run find |body bash javascript chmod open problem program best with
linux |title make my with change when grep bash on chmod sudo browser |body checkout best linux run chmod data not
python |title list when from the open msi numpy best pandas numpy |body ajax import in python dict not why a find data with react
sql |title command path with ntfs make program index numpy |body problem from join push mysql command when set run
windows |title user list command command with windows dll make visual the open |body studio windows way all when run dll open not using get
javascript |title problem npm npm json on event in user find virtualenv open |body program ubuntu ajax way javascript working dict my react
windows |title mysql file error path exe the path the is |body a working not from find in set make find dll
python |title how when pip dict all how when best using command python a pip |body does django to a pip a on data using
git |title merge change list to all clone stash to path cannot make |body why best best commit merge index when with on with run
sql |title path from not from row sql change list |body stash with sql does list new does table command sql how all
python |title decorator cannot with cannot virtualenv on traceback to |body error run on callback commit does pip
git |title get the stash problem git not |body find way set stash repository stash in transaction make
windows |title data program get problem in visual why best problem studio |body way cmd get visual working tuple all
sql |title make best change from after all table powershell path the select postgres after |body cannot all a command does join program get
javascript |title json best user problem promise dom new msi why program |body npm python run file the way when react
javascript |title data way javascript npm javascript studio open problem using to |body javascript file after not get new how when jquery django callback run
sql |title error clone error join problem table user with sql |body all get on path data dict sql after table run
javascript |title best file column column callback cannot open get |body cannot event problem traceback problem sudo cannot npm cannot make after browser way
git |title data mysql git traceback working user get all in best how way stash |body does set grep open git new git git when
sql |title select sql with on path user on run |body a error best why error to select my does table
javascript |title json list javascript when using from all run using why |body dom not working in from in javascript javascript user
git |title winapi after data is branch clone change my stash program |body when the using branch way list
python |title numpy change to open why visual does when |body to after tuple python find does python when how list is user
git |title commit push the data get run after is data |body open clone working in find error how does open list
python |title a event user dict run get python msi with change command on run django |body list way get problem my working import join after run dict make python query
linux |title find new program ubuntu bash find change windows kernel dll |body open cron with to makefile the
python |title from with program change dict is django error remote data after tuple |body django postgres traceback on user pandas does command error
javascript |title from in data after set working node jquery working react |body tuple not not with my user working after get pandas npm file
windows |title my way registry best how program data the problem why |body promise change set open find registry using not using windows registry
linux |title best working with bash way the sudo a to bash after file |body user file kernel using new virtualenv list run
python |title not all the on with after how dict error |body make cannot stash with change does numpy tuple best
git |title working best push best problem run using merge branch |body on linux get change problem why when git user
windows |title with ntfs winapi schema batch file program not command windows |body index registry set change dom make run powershell powershell best set
linux |title ubuntu bash path error get not merge using |body gcc linux apt to run on when to user after cannot
javascript |title jquery command data browser how why decorator open change problem |body browser file when how using react javascript file using
git |title git path all from list in way from diff from |body tuple open change to way best problem open branch how
sql |title is exe make join on find merge the table get join |body why from how query get way when query push find
git |title working branch with a working rebase data commit problem |body git run command column with push merge open file
linux |title find make grep in linux select kernel change node |body grep django linux why open why my get run when how make
windows |title run way registry windows why my list user change best make |body on windows path dll on user best
javascript |title find on new index jquery path get dom the npm |body npm find does javascript set json to batch remote user
python |title django way does change flask file path best |body schema get my make django django make list callback
python |title path tuple set from way dict way data |body callback import traceback after error is python after open
linux |title cannot best makefile when how remote problem |body studio linux best run file change linux my linux
linux |title windows cannot data file remote a cannot change when apt sudo apt |body change set ubuntu set when with the change find to linux sudo
linux |title kernel file problem best path does why in from on |body user find javascript using linux react user find
git |title after my run new kernel branch user way error git in push |body get after when diff working not on with get
git |title a get git when get |body problem git index when how path cannot working commit checkout in
linux |title sudo from studio is when path |body cannot does does rebase table using grep linux ubuntu best
javascript |title from not program find npm why data list when error |body to get bash when when data to react using file on
python |title django how to flask program all problem is dict |body list with error command python to
python |title error working get why user path path pip winapi |body user python how change python program with tuple program
git |title error push winapi change program commit program |body list best cannot problem commit clone cmd program
sql |title sql working in user exe get open postgres with push |body stash set select select index after is from
sql |title in virtualenv not join file virtualenv path sql does command command |body sql list does in how decorator problem working
linux |title in sudo command makefile kernel linux working why working change numpy when |body file systemd does data not best new
linux |title all problem change how apt command the |body table way is grep with kernel set when get way way kernel data
git |title from why a push is a new |body error open error path open does best push on branch data
windows |title does with from explorer way winapi new dll |body way chmod the batch exe new after windows
windows |title command react windows from get row not command new on |body dll the set list all sudo list
sql |title new does best make set run run table in query column |body select way table cannot open query get select
sql |title my error file query schema command data sql the query on |body program new data to program when index npm best
javascript |title make javascript ajax is clone react django list in path get way list |body using javascript command program jquery make index the javascript from list
windows |title get bash program file data ntfs program registry ajax working |body list is make dll exe run windows does
python |title from python in after new python with |body my all flask decorator make postgres tuple path is from open open path
python |title new django cannot data tuple data windows make all problem after |body change flask on user change way virtualenv in flask change
sql |title my why why chmod best sql tuple not cannot is from |body in using sql when program
git |title git in merge new mysql the error new node branch list |body way new stash error user decorator change registry repository not problem cannot clone the
sql |title find sql working make why makefile studio |body in file in table working pandas sql a get sql
javascript |title why program using make from is problem jquery problem make |body when commit node make dom best get cannot jquery
python |title to error python cannot pandas path after npm best not index set not |body open with set make way in import set error pip using python python
windows |title batch cannot registry after visual data run |body exe error problem batch a how program cmd not
git |title not git using stash why command run |body run rebase the data my problem error list cannot diff path dll
javascript |title ajax node jquery way get push javascript is on path get |body node open file new error promise chmod with my not
linux |title select bash is change cannot stash set on my the the my |body file change make change find error is kernel
javascript |title user file program data javascript callback program pip json user |body promise with find javascript npm a command working
windows |title from to in to find windows powershell ntfs new after |body transaction is best after dll error windows django way change new
python |title after flask from is error program a user msi |body make a run when get numpy django exe python ajax
linux |title error systemd a python the ssh open after linux best list change |body cannot open get in best get the linux program ubuntu makefile my
linux |title how path sql not with bash data on on |body command kernel with repository working working problem way a ajax
windows |title cmd does my why list run a npm not command find |body all my when windows working
git |title remote with how not data merge does git when all data set |body merge get open why commit command a after git on
sql |title cmd sql list remote does program the file get |body after query user a sql why new
git |title user git change when get with set after using command |body is way branch problem clone new remote repository
sql |title open best data cannot data file query data find join sql |body on program run promise way join new
windows |title how using windows way the does is chmod registry when |body best windows not checkout visual make using program studio
git |title list commit systemd is kernel cannot is program on list |body to on git make working best is is working remote best repository studio
git |title new stash best path push way remote |body all command to best with commit merge list
javascript |title list get a error best how stash jquery django problem json dom |body find promise after open command user react jquery
javascript |title not set my error dom jquery jquery on on node from json |body after dom best run program a
javascript |title json dom path from when dll on |body my schema after on browser javascript is javascript in
python |title working when linux run all dict user decorator not sudo |body numpy program program sql open best query program make virtualenv find data
git |title set with git list on get git when set |body remote in pandas list with in working find set working checkout import my
linux |title ubuntu linux my is working set grep |body problem user why get cannot ubuntu
sql |title file schema in open with a the index does query open |body ajax how from python index all how way user sql select
windows |title merge after program all why get not dll npm |body dll list registry command all to
python |title tuple to pandas how get using pip a from |body set find decorator make using is
javascript |title program winapi react a run callback to get get problem a |body stash flask program my javascript make ajax to npm set
sql |title my in sql data join select join error new |body checkout list list best open error best how select make working
sql |title change error to sql join change way |body when query jquery why a make find
sql |title path pip way index open when select sql from |body join command from the all a open using list
git |title path commit the way does with a my remote why |body in push working row git problem in all git
windows |title how with windows best using cannot get python windows windows dll |body json commit working run change powershell program error run new
linux |title bash the powershell run ubuntu the from open in using the using flask |body file chmod working cron makefile with row best
python |title list find not error command new path python set |body not does data change clone python a
javascript |title javascript best with pandas run index new how callback with my |body node open list jquery cannot using when user run
windows |title powershell winapi a windows to best path |body msi best in ntfs flask open when get windows
javascript |title promise change transaction in not way jquery new to |body pandas user path change data is makefile npm best
sql |title mysql run open command why does change user change data react |body is row index select cannot how data
windows |title visual why working data to path dll dll best apt path path |body working file cmd when when windows a error
linux |title linux way cron when get with path cron in when bash |body dom gcc working grep kernel file error after
git |title remote branch cannot from after error open run in linux using checkout |body clone to git program set git user react working
windows |title studio best msi program registry find remote is open registry |body python is run on file get registry command
git |title get commit user find repository problem batch git browser change from best |body set problem with is set rebase user
javascript |title numpy after to how when event to file the |body new after change node file jquery path dom does set to change
git |title git using studio get on callback best with |body clone from the my error remote commit with from to
linux |title run after get problem push promise ubuntu |body make on ntfs change to ubuntu error run command my a
sql |title traceback how data transaction table set sql in in all |body query all my way cannot select studio row
python |title get python python not linux on working file why file make problem |body cannot ssh user with error python dict all after column make
javascript |title find dom when to how make javascript how |body data javascript error javascript the jquery open best a
javascript |title list clone browser why the from user from callback jquery |body all command working find dom problem dom dom
windows |title all user all command registry file |body powershell working change path set data from command after make browser
javascript |title json data command program with jquery problem path using decorator |body does with npm postgres when using
sql |title make explorer command user why table a is stash problem |body problem best all index on postgres list dll error select user list run
sql |title path index best data find postgres command sql does |body why set set sql select to sql
git |title repository run mysql all my diff rebase new get |body commit cannot dom problem error after
windows |title dll my windows make studio npm why user program winapi |body powershell new open the get data using
windows |title make gcc in dll open best browser file data way dll when run |body why ssh exe not studio error winapi not
git |title when git push way clone is clone data table cannot |body a when push set problem on clone find promise
windows |title new promise set explorer the a on not |body problem user user using callback get open file dll from winapi make
sql |title cannot how find powershell error sql grep join mysql |body command why all sql index index in batch npm
linux |title kernel kernel kernel problem gcc find in ubuntu program |body node find way working working bash the pip program
git |title in checkout how push why stash open make find not transaction not |body remote working when in path virtualenv after rebase with way git
javascript |title node javascript error cannot with how jquery in |body is is chmod javascript is cannot user callback node the
sql |title ntfs error get sql file is import cannot mysql |body to ubuntu not join best command index from cannot
linux |title open way error run why set not sudo kernel program |body pip path new sudo when grep problem cron
linux |title program with make list the does when linux query the a |body run on bash a not is user
linux |title using after data user get systemd program |body with apt make best on sudo to not bash file studio all open
git |title find rebase in way from rebase path rebase |body not run problem using find best in commit makefile cmd run
python |title is numpy in open run python import in not not |body with node pip virtualenv list open file error problem pandas a
sql |title error sql in file sudo sql sql way find pip |body file all from mysql query best get sql
git |title commit join commit error error how why |body how command new commit branch commit repository list batch
linux |title sudo with after problem get ssh on chmod table |body sql how find ssh way ubuntu registry change linux
javascript |title ajax npm does my cannot path |body after list in file new event make after set with jquery
windows |title windows windows run the batch change new a program push |body the when from batch not program data
windows |title data user working ntfs not windows file after in |body on list flask in registry problem when
sql |title a a select working diff cannot data join |body why file error in table from from new linux a select with query
python |title dll traceback why when in working error list make when |body my program way gcc program pip all get
javascript |title working working file is javascript javascript is javascript |body get browser error cannot jquery in data all find transaction my how
git |title change clone open git error run |body problem path open remote in my new best file set
git |title on chmod merge find all path does callback change with commit make |body does rebase file working make commit program open
windows |title index is way to promise powershell all to |body exe set best to all push way open why
python |title find does python open is to problem find |body change virtualenv python program best when tuple all why the when set
javascript |title program npm program get event command explorer new |body on ajax command data is does set dom node javascript is to to
sql |title schema my best user change path why index from join problem |body when table get file mysql stash diff from to
python |title dict django clone problem file dll error error |body run new pip run using
git |title make the using after branch cannot problem merge commit error diff is ssh |body how error git commit command in rebase
python |title callback set when tuple make open merge is pip python in way file |body cannot change path python on pip command numpy a run
linux |title to using dict not command is grep does ubuntu open ubuntu why |body after row list grep with in grep
python |title problem how list how list file cannot open numpy not traceback |body problem problem does node problem problem my dll with make decorator
git |title open all does git using why not grep from does visual |body find tuple cannot data make push makefile
javascript |title how after jquery the open jquery dom make get |body make linux node branch best when set does
javascript |title when to select javascript transaction how javascript jquery get after |body run open after event data node callback how
python |title set traceback command all pandas using select |body make to new how not pip the
windows |title error explorer new node get powershell data winapi |body find studio on does set new tuple error my
javascript |title change way cannot new in javascript on why way file node |body javascript my new data set from
git |title open path way set commit problem why when on not |body list change not git how remote clone get user data in schema data
python |title problem program all error how when python after tuple |body query why cmd open django set cannot pandas from django in
sql |title not command the user how cannot best to table is |body json get index after run join column make
windows |title best list set sql in dll my gcc a with windows a |body all user batch cannot open file to file why the javascript grep
git |title does is new change branch find branch merge error |body command command why how the best is run clone
linux |title sudo run when user kernel command winapi apt |body in on the path apt does working
javascript |title my the path make the json cannot path javascript new program |body jquery path from best path ajax react data best command the
git |title get merge way branch how in problem using new stash |body way git find cannot git git way is why
sql |title why javascript program list list after path not sql file select |body row change problem join how make index
git |title commit open data commit in new remote way my command not how |body branch cannot working why new why
sql |title explorer path program table find a new my mysql a working batch |body change after data best not join
javascript |title data node data open javascript gcc user javascript makefile with |body user find javascript data dict list make a pandas jquery
python |title visual dict when using make sql find change new all import way tuple |body to flask to windows data run to when
python |title run import user my user traceback |body with chmod tuple dict with working is data all open pandas powershell does
git |title cannot clone working rebase working why cannot path |body way how python file git my get commit git explorer
windows |title powershell problem user my get is set powershell mysql |body powershell does working does open windows how a the problem rebase with
linux |title how program make bash way is cannot callback new |body select systemd is problem gcc program user in run dict linux with find
linux |title command file my javascript winapi set problem grep make bash |body set cron find flask when my chmod on from make when way
sql |title is program run ntfs select sql batch way |body way set make change working node sql postgres pip
git |title find error from command command mysql javascript to commit |body a javascript why cannot open program cannot merge branch git git in
git |title branch user list data error git when command how when remote in |body the working git error list new to the commit
python |title after why not flask python is with run |body working when cron open error on my change pip
windows |title tuple user using registry after why command command make cmd data |body make exe open error index open problem user
javascript |title json list my index from find jquery |body the the my jquery json using table javascript with list does command run
git |title stash best commit find why to is does find git |body open is cannot in a remote when the diff way push program
git |title does why merge list using get list best checkout |body with push from is does why is when my
git |title my program promise merge merge checkout best how is to |body data systemd repository to does branch is best command how to
windows |title set set program powershell change winapi when |body ntfs is not change new windows
git |title error problem branch error git user |body a path ajax does path the set after repository open commit commit
python |title python program msi to error dict on |body make set make python does my in working
git |title why cannot git open a how how dict find from |body rebase problem file error way list get
linux |title why after linux on a repository not chmod does the |body event way sudo new kernel make transaction change not cannot with
git |title not when program using user commit problem working commit diff file not |body why all commit my in git when
linux |title ubuntu using set get apt kernel the data |body find linux merge set why get bash
linux |title file with problem problem new makefile not make |body does bash list command way all sudo new
python |title the not path numpy bash django user all cannot a does |body the with pip when error explorer when
windows |title batch program way path open |body path make path after my with dll data exe program sql repository data winapi
linux |title cmd makefile with does problem linux cron working how tuple |body problem using to program python visual kernel using change with to way
python |title virtualenv program django path user using path problem data |body decorator working problem pip with command find get error pip the
sql |title a when way file user path working select mysql does |body sudo run query a make does set not query sql how push not
linux |title systemd from file checkout file cannot get working file gcc why makefile my |body path makefile apt to find to working to bash data why the
python |title python using change set python does my error get after best |body python django program on how make is dict does on program
javascript |title working dom problem with cmd way jquery in list problem |body browser open run node gcc get run branch on npm error user
linux |title ubuntu program gcc is merge when sudo the msi |body the make bash change checkout linux make
windows |title is with why exe way get problem |body windows get path all best run get get
windows |title best when rebase run on batch |body a working windows using best msi open when in best powershell
sql |title using all sql using when index mysql run virtualenv |body in change change way schema open does file
python |title error to dict open list how import in new pip |body node numpy virtualenv command new after my import
linux |title run after cannot way file chmod make ssh way ubuntu way |body how linux get ubuntu error when in error
linux |title import grep data file way change from on my |body find does bash cron why dict in
linux |title cannot linux best open systemd new way ssh how ubuntu |body make using linux when ubuntu make get best chmod in cron
windows |title open user batch when explorer not winapi exe |body batch exe to user new is on error why on
linux |title file how file bash chmod exe program numpy |body get from how make grep how gcc windows cron
javascript |title find path npm cannot new change event in with open |body callback in from how ajax make javascript
javascript |title my from jquery run why does best from npm |body problem json from from list
git |title react find branch using diff data new stash why using my command |body commit commit git error best set pip get find find to run in
linux |title python to linux why list list bash |body run to all bash find postgres explorer my linux set error find kernel in
windows |title working program way windows registry set dll file |body working join how why cannot problem does change studio change command
git |title to repository clone make remote list user error best |body data commit from stash python a run list way program rebase using
sql |title schema file new in msi new make join best make when |body ubuntu best row set grep select make select working
windows |title error postgres on windows why data explorer |body find from change new is command program visual dll registry all
sql |title flask schema a sudo index select open all error |body problem batch cannot way how user select data the way the
windows |title dll how to from dll to |body change table problem new powershell in
javascript |title set path file stash error way file file javascript does jquery bash |body the event browser my problem after json problem javascript in node
python |title linux python python dict to my change with |body program jquery open find when find run pandas
git |title program command join repository path stash list with |body change the file git checkout get run on error stash all change
linux |title get kernel file in my grep in working kernel working on |body new a with pip does set new after ubuntu new
linux |title new cannot grep with dict does why open how file ubuntu apt |body all when my the mysql on path cron ssh to working
git |title why checkout the open to git |body cannot git best does with run repository run data on rebase
linux |title make linux cannot ssh with find set list from json on kernel data |body not problem with not gcc on a after error all linux
sql |title list open is why sql set my query on |body msi best schema data file does set query
sql |title file join file when table find path |body find my program select find command change stash not
git |title why problem is working git row promise is path why run way |body why cannot batch list best remote how branch
javascript |title program callback file callback npm data json registry is to when my |body bash best javascript after run in npm error
python |title django push in numpy the using find |body set numpy program is way the with using a
windows |title program does my working dll ntfs |body new on cmd why powershell from list dll get after path
git |title is merge repository when after data git does |body is rebase user how program merge
linux |title new data apt user working cron my the |body the open transaction user my to ubuntu using linux not winapi how
linux |title open to on gcc event when on all new sudo from |body path user cron ntfs open get
python |title studio on after python cannot error powershell the does open |body to with decorator my problem using user
python |title why best best path program import does |body open new numpy change find pandas how open makefile find event is when
javascript |title node how promise the on when when open clone |body error jquery from change to data a is cannot ajax all
git |title stash open batch git git program set with list find transaction the find command |body command in how with open program git
javascript |title react make all path when working program set jquery promise dom |body using open after to browser change new ubuntu kernel data node browser run run
javascript |title after cannot node query react after how is browser with my |body is get run jquery run how file how program a callback javascript
git |title stash command error all dll push repository program |body find problem all find path my path git
windows |title visual user error program program all way data msi dll from best |body working windows set get set make file react winapi in visual open is winapi
sql |title with select change sql make using find the on error schema postgres file |body data problem run systemd program does program index working callback new from
git |title new is clone user after merge pandas |body open open repository with user schema list git stash
sql |title way sql how sql my transaction get best all |body error list data sql way in not msi browser join
sql |title cannot file index way is working does sql is join get not |body a working data select run user
windows |title visual find problem dll visual diff powershell in list user find |body change open powershell problem problem registry make using cmd when
windows |title in why exe exe when commit the query the when |body sql working command my working working run powershell in command
git |title pandas how run data commit find stash working |body query set not on commit user
python |title dict path in why path error way remote |body repository user to find way command working is pandas dict not
linux |title does cron a way from cannot my working in linux chmod |body bash best run get command way list run set
python |title open flask mysql on rebase python best not why why |body from run tuple is when set program get why file
python |title find file user when find tuple working does not problem |body grep using ubuntu open python run pip on way command is
sql |title postgres sql make data error problem after sql not |body in file user a sql query
sql |title all sql all to cannot get list does row path |body a row problem to all select file
windows |title the on set new make data user explorer from cannot exe |body my file not with event change command open studio
linux |title how new push run is ubuntu repository find kernel make |body command bash all linux get change cmd with
javascript |title not javascript node make json mysql python in data problem on file |body browser when working the from winapi command using ajax jquery
sql |title schema after way exe set import file not does |body not data after best from query change after cannot callback my postgres
windows |title user why a registry is select dll change checkout |body msi mysql problem why all on error does
javascript |title git error all working javascript gcc list javascript the list why |body javascript the how jquery jquery file find
linux |title get bash sudo with visual bash to after |body why why all column from cannot in index my bash makefile after how
sql |title select grep make command best on the select |body not make merge node working to user how problem file table cannot
sql |title callback when join make postgres to transaction data |body make data sql to clone working in open
windows |title how the mysql make path does open visual windows working virtualenv |body after dict visual get working explorer node new in not registry
python |title python import open find using best decorator best |body with row sudo django to command path pandas in change decorator get
sql |title table in event when all query open index user how row |body with npm winapi get query my with from
javascript |title set best user clone with visual open after run javascript |body error browser get using a json dom in javascript data
sql |title run set not set run using after select how the |body cannot traceback sql user registry my in
windows |title user how new problem windows windows ajax open visual using |body set data exe user msi change run path my how windows
javascript |title why change make how json node react error using the get promise |body my user node run from decorator after javascript javascript list
python |title program after set does program is error command dict with |body not to python is dict new get from a python find does
windows |title change how windows windows way list row chmod way registry open how |body data on with command msi set open ntfs all not program
linux |title run change kernel studio is after get cron bash |body cmd working program linux is working to chmod not
windows |title when set data does windows cannot explorer registry dom |body visual powershell when cannot registry command on from to new user
python |title python way after a run using set to |body how error using not how registry using new file python python from
windows |title winapi explorer dll does run from cannot not why |body set why checkout using list user windows
python |title when python cannot file all pip way problem get python path |body list how get best best path why on django user import python
git |title the get with git repository remote program from using |body from sudo index find path command list stash find error
sql |title on select is when table how |body column transaction on index user my index working
javascript |title new set jquery my sql branch problem npm |body file after checkout user jquery on
sql |title new new my with from file path index tuple explorer the file |body find does is command run cron way schema a table repository column
javascript |title new in my jquery cannot |body using react command to user studio path table working working error way jquery
git |title list rebase on branch json branch problem does the the |body open list git does git get the a mysql
sql |title sql user command query when table user my why |body join path query get open query way
sql |title new select way open run mysql new user a |body table after sql path set command make postgres error
python |title after my when open does systemd is visual python find open import |body python schema python in pip after change why after does is
windows |title after change when program in command dll is working a |body ssh cannot on my windows problem
windows |title dll working change cannot my problem list in problem working |body cannot json run make run problem exe dll exe to get studio
linux |title linux gcc set ssh pip sudo in on after |body kernel bash bash why get change table cannot after json
linux |title user list chmod with in kernel set promise change after node why chmod |body my a linux gcc on not run all make program
sql |title systemd using column file not why find way schema sql cannot rebase best |body not get a after table my working merge new index ssh sql
linux |title bash program join cannot tuple a run |body kernel with systemd best apt get set cannot working a python
linux |title grep cron from make systemd change change file new |body from open with using not chmod not ubuntu
javascript |title does all to data promise error react batch |body set react run open using to get not promise get
python |title all new django user problem data |body file does not why problem tuple pandas postgres my way
windows |title how new get data new windows using batch exe path make problem |body not set find data windows query with import when
windows |title to data program with powershell set best powershell error from linux |body after change why make powershell windows
windows |title the makefile windows how decorator exe my not exe |body visual best visual find why to with error working event
windows |title when new list msi run make registry browser |body cannot using not run query way batch a visual winapi my
linux |title command apt linux best the linux way not all user |body path gcc in makefile make npm does way when grep
sql |title change in after traceback run select column way from on |body working all index in get with new windows data postgres query program change
git |title set column in push open git a git with my |body checkout commit git set best sql why in using after ubuntu
sql |title command working make the list way in on to join |body open transaction using way all set
linux |title does rebase linux program linux sudo new how with my |body after from linux after path is
javascript |title browser file does javascript how from javascript way with error best run |body change problem find how dom problem
python |title way django using find decorator data working after dict problem |body is problem python not all user
javascript |title file problem does a error node with after select |body data javascript make command find using user change open
python |title command tuple command dict does open set django select transaction using to |body change using why how python python the django
javascript |title node json command chmod after my problem make cannot javascript data the |body javascript to dom command json my when
windows |title way problem winapi the visual error set working file |body how windows data command windows to
windows |title explorer command the winapi user cannot run user when dll studio |body visual after cannot way using file transaction windows when with from data
python |title user error why after all open all registry dict why |body set why the to numpy in django why
git |title git why error my the file using branch stash stash to find remote |body rebase command push user to way pandas is find
python |title the traceback file set why get command python pandas push from dom |body data merge python cannot why numpy make error does is tuple new
git |title get how commit browser change schema change after way |body how program from list open all after new branch
windows |title studio user way powershell list path |body working command ubuntu path change best registry set
javascript |title problem rebase working promise on on when all with on ajax set |body command callback from postgres on find jquery run open npm from find to node
windows |title all way explorer does in |body is get does registry after error windows set
javascript |title new the schema with how not open callback |body a path set path best react javascript cannot get react
javascript |title problem set dom after problem cannot list list best |body in make ajax new callback data after
windows |title command windows program after why open ntfs find all python in cannot |body in how virtualenv in dll after path mysql not file
git |title when working from checkout using set commit path way |body how how open commit error checkout using my merge
sql |title json get when after error select |body how user why not join is join
windows |title winapi dll when when cannot run open |body exe in command make does from data set program dict
linux |title sudo linux in find change after why ubuntu to |body chmod error how command after working to is does path
sql |title mysql sql how my index error from working after |body index my postgres command file from from to the open after
linux |title flask program make open node all to cannot linux |body apt command find with cron run bash on change
sql |title best new dom in cannot my get select all join |body bash change my set join when join transaction open make my after
windows |title on table run change batch find windows open from |body user cannot explorer a way a exe set list program
javascript |title data npm chmod npm find numpy get how does |body windows data working make problem jquery event when cannot does query
sql |title working sql data cmd select decorator problem does |body way ntfs from column my best on query sql
git |title remote list from a run make |body from git cannot push find commit new why from
javascript |title user not on grep a dom how cannot is powershell find |body msi make in jquery all is to all after json
python |title my dict cannot python new gcc error |body make data pip best data pip best command pandas
javascript |title change promise how javascript all how ubuntu |body the new does command dom react program
windows |title when user from user not way windows pandas |body file windows my get ubuntu using windows find
javascript |title not node change to change path |body react cannot file using checkout how javascript run program
python |title flask numpy program working find change pip to set remote with |body row command to get using change a pandas change make run
linux |title cannot how cron path linux how with with linux my bash find |body bash cron list ajax new when run makefile make
windows |title windows powershell why change registry using best problem new set ntfs |body get using after winapi powershell program how
windows |title path change to change all open browser linux registry new dll the |body best list working error explorer windows batch using using
windows |title registry winapi all cannot a on all file |body way new file windows open
windows |title using working does how error registry get open command powershell dll |body all with windows all error working exe after pip not
python |title command is run is after python in |body a path when virtualenv run when error using command pip
git |title with new commit run find push pip python program using a new git new |body remote way best after not is
python |title using traceback to is best cannot on new list |body way flask not when using python
git |title new problem run get working path git checkout |body push new how commit is error problem in does
windows |title on run explorer command path working way why working in |body not grep how when error windows best list make windows not from windows
git |title commit program not how in working using |body commit apt user all data run how my stash command commit
javascript |title get dll react problem jquery jquery set the |body path does promise best how best from
sql |title select find mysql index user not list best set index find apt using |body path get in command sql select sql user file from commit in
sql |title not set cannot run kernel data systemd join best path get mysql |body how postgres mysql working not diff run is working from all
sql |title set cannot file sql to table cmd how column |body on join sql does mysql the user
python |title traceback working all data traceback on how with javascript set pip |body cannot program from set django pandas with new set from
git |title working clone a file user commit push error new on |body program make branch not merge file a winapi from
javascript |title after command browser react path jquery problem dll |body javascript event user get get django to file in node
linux |title kernel does bash to best problem does django linux |body chmod is a systemd set cannot command change ssh with
javascript |title best browser npm jquery command new from change |body javascript my get from react find javascript cannot my
sql |title does open sql all way table working after |body error make to my open table is change sql new remote query new django
git |title gcc using in working to working git cannot |body change change program a path way clone set working
python |title django pip get user in npm python on not |body how python when decorator a data why change postgres problem list user
javascript |title command ajax make jquery program dom why |body cannot using javascript get program jquery on way dom
linux |title file new ubuntu the program get linux does best why error |body from the grep with run problem run dom how join cannot
linux |title bash set the file bash json way list data |body apt chmod virtualenv get best numpy on way chmod set best when is
windows |title run make data how on exe error after |body batch change path using is working with using windows
python |title push on react after after is pandas open how make how to python |body pip user numpy user file when a find when working
windows |title user traceback path in new branch registry registry windows in |body powershell data on rebase merge get registry does on data
sql |title join best mysql new join data mysql open user |body set from get is best best query not
python |title cannot winapi file open dict on all sudo using best all |body grep user path django a python in
javascript |title systemd how json callback new clone set path get file on react command not |body merge user not program javascript how run why make sudo
linux |title in get file push a data django linux set |body set find how working working get program user makefile
python |title virtualenv make bash how file to how from best |body does all working django using pip set open batch make
sql |title table sql a working after make all with dict all run |body data select makefile find does the remote not query transaction in
git |title find error my rebase checkout push after |body change transaction clone problem find commit why merge
python |title after systemd best python to tuple list problem way |body how on virtualenv decorator find traceback change working the
javascript |title event npm promise when react change from way |body command javascript open on list numpy dom event when open
sql |title postgres npm to set using row file mysql not run change a command |body branch from join problem select column not program my sql
sql |title file using from join with new sql from table way |body not index set mysql column a on commit make way bash
sql |title all file path new schema index |body a make change on sql gcc find query find all sql in to
windows |title best winapi how after file the to new when branch get |body user on registry data a index
windows |title dll list path table to path path path with commit data |body list new list data find all all the how registry
git |title when checkout problem branch makefile not merge list |body flask branch change find branch how change rebase
sql |title data command working set program sql cannot run not not |body after file branch run the a error path my mysql index
sql |title problem browser list data make sql not best |body with schema all does join new
linux |title program on sudo path list does commit open linux not is table |body apt cannot new linux command django column bash program find change
javascript |title working cannot get set jquery node new browser data list open |body way dom open node data javascript data studio from node
git |title merge run is a merge working working working change way |body remote how how git stash import the how checkout
python |title in winapi open numpy not new working pip how |body my django when make problem after flask when error command windows import is
sql |title cmd in my how join new all join list program does way |body open sql cannot pandas to query problem get sql
windows |title browser why makefile my to open winapi |body problem set best cannot run ajax dll
git |title make linux is using grep program file best commit make |body is way on branch in error git my change run push does
sql |title table way why index open in to my new list set numpy |body select data make error working new ssh to working not
windows |title working program winapi windows change command visual |body in transaction best the linux windows from best using registry
linux |title why in get problem list data linux list diff linux open error systemd |body using linux how a chmod using path
python |title working new program explorer new bash change numpy is dict list pip problem |body python cannot python does path command change tuple get file schema get gcc
git |title cmd git program in dict using branch list data |body make open file on git program working set
javascript |title why find using dom from working best |body does list event javascript grep in get problem working jquery when dom
linux |title how is kernel is to a linux run change user kernel sql program |body make visual error get my new data after bash my
windows |title best batch sudo windows open best data the find |body get with registry winapi working batch make cannot problem the open is
linux |title after make a way cannot ajax open ubuntu file best |body python way on my how chmod run with file schema
javascript |title how npm cmd node cannot from after way user new best dll |body browser ajax javascript ajax working user working after when file file
sql |title working command all query problem in does query my |body make make when select windows file when postgres select a
javascript |title ajax npm my all why not new data |body npm when not merge cmd to change file
sql |title table user when cannot program command |body join a sql run new does checkout
javascript |title list callback error a mysql error jquery get promise when in the set |body dom pip get javascript with javascript does new
linux |title my with makefile clone on grep on using from linux |body problem run command my commit how makefile table the
sql |title file sql all best change on to |body in set way my on mysql on my
windows |title all my when dll data run my data msi windows |body new windows on error user new after path new
javascript |title not callback the problem on set npm all from |body run promise why get way diff ajax file cannot when javascript
git |title working using to rebase how does pip |body how a get is to my cannot commit cmd push user
git |title set file file branch the with new rebase git command cron working a |body on push using cannot why merge set how using cannot commit
linux |title chmod command the path program path get new find |body new ssh bash is npm new problem index error on
python |title set list get numpy problem my pip from traceback why |body why file all flask get new how python pip the why command
javascript |title change from promise how browser way after node when a |body a new list is why list node data on javascript change
javascript |title jquery not list is data |body error error new a program on javascript ajax
linux |title grep user ajax way program linux after path new |body not problem get ssh is ubuntu change get file
git |title path user git numpy commit my gcc to |body working postgres not in with not git
windows |title windows dll to path working windows browser path |body ntfs data exe powershell from when problem
javascript |title program list new program get working jquery error get new |body visual way after to user jquery in after
sql |title find postgres command dict from schema all query in |body join select studio all way all not in error
linux |title run when does after set why command new linux best linux join kernel |body when data error way grep when after file way
sql |title exe data user how react problem select list run |body table on flask rebase get the file file new join after file row
sql |title make postgres gcc get in the a working all tuple how user |body query when new branch after error my problem table error program diff
git |title push find make path change path branch numpy merge working push how data |body cannot on run from merge when using repository msi dom find commit
windows |title how msi program change registry react browser how not open file set working winapi |body from command way file best user working open registry after
windows |title powershell windows best how working is ubuntu my |body change windows flask command user get path
linux |title using problem from file user not sudo msi chmod all |body event using program not error file when json cannot ubuntu the why
sql |title error sql does index path way working problem best get join |body join problem postgres django get working not to
javascript |title checkout open npm to the ajax to msi how callback |body javascript not event after new push traceback data
linux |title pip user problem jquery from why gcc from gcc get list |body problem in set a linux on using how from get
sql |title sql sql make problem way best get how push select column file |body problem is column promise linux list list sql column does
git |title find checkout command open problem column |body when ubuntu when find run merge user program set grep error
git |title stash chmod cmd remote why change a problem why |body from does why all does the repository cannot way push repository
windows |title explorer from from dll file windows is after change rebase |body registry the winapi open change program exe user batch
linux |title on bash when in does to in table after table |body why apt systemd transaction kernel new is change is
windows |title ntfs program clone program powershell to error user best msi exe all |body with set with command file on branch repository open make windows exe
windows |title from using winapi the the program powershell working registry using winapi how |body windows with best using on run my msi how
windows |title command visual windows using in file sudo make |body using windows user windows why to new is in best does
javascript |title best after cmd my promise data problem jquery react |body javascript from get react program cannot is file using javascript
javascript |title get new get promise studio new list best get |body a my promise user file my ubuntu
sql |title get working the table command make file working |body from bash make in sql way grep using
sql |title query using program working user program cannot callback file change join |body to from select select way set list program index command change data
sql |title find to how sql postgres on file from in get index the |body user list select with a with ntfs in on sql not sql new
python |title program python a not file command how ajax open makefile |body problem django javascript all python my with program get ubuntu cannot import
javascript |title path react error when dom find cannot open |body get javascript on react studio why ajax when the set
git |title commit from path bash cannot in row commit new |body after diff set get data cannot dom in after
git |title new stash get find way working make error branch list |body way set repository best using using on checkout using
javascript |title javascript in does make in command on event |body make command javascript dll browser on get user make using best callback
javascript |title jquery after from new make after on open set error |body open when best set react dom my
sql |title list cannot error query row cannot join to way node a schema |body on gcc flask a user is join change schema my file a data
git |title repository in a find file get stash list a |body remote get postgres user change my git path
sql |title cannot does all make select file join column npm |body problem why sql select after all join change not how
javascript |title using way file javascript working not |body list javascript using jquery dom a the new
sql |title does join when way registry way index when |body why schema way react the path program from
javascript |title browser how cannot my command pip mysql with using |body change json all command change ubuntu
python |title path path python in data way user does decorator run when |body program python on change my a all file all pip
git |title way branch rebase path remote set with |body checkout pip the how run file merge data
linux |title to change all run not a linux |body a cron join make run file in run does best apt javascript
windows |title get the a windows does dll dll a jquery why after |body best open set windows windows get problem batch working not is working
git |title data commit push problem all branch ajax my run why |body to commit command clone push when my explorer make error git change error
python |title get how index python import with data new pandas my make |body exe sudo how run list find with not list when pip
javascript |title jquery data program set best get way why |body javascript does transaction make file in on set dom after in to chmod
python |title dict dom with path in with on new |body open data how index run after numpy using way command does
javascript |title event find dom path file clone get |body not ajax change powershell after set promise bash javascript
linux |title a find error git problem error bash cron program error command chmod |body new error linux why why why how
sql |title how sql make command set in user gcc git |body error program why not mysql
linux |title run ubuntu linux flask using bash working best from command run |body open with with not cannot kernel linux a command data jquery windows
javascript |title set not on does browser callback my index why best when program |body to dom find on javascript bash error set after
python |title user all how find ajax get pandas exe |body python not django python to way way path
sql |title all from row join get a path |body new best set using open import index windows data
windows |title dll run open open working find select new explorer path command |body windows all windows command to path make push batch user find
linux |title my user make linux bash using error |body find ssh best after branch my ubuntu on get
python |title open data set apt dict why numpy |body after data numpy file not
linux |title way bash ajax run way new checkout in |body user traceback sudo run get change does using how cannot cron why
windows |title not cmd using get problem why cannot registry open change |body how msi with to pip in studio why list in django
git |title does get data best run branch sql branch not commit using get |body push not problem new program stash command a list explorer data
windows |title row from program set explorer how command using dll working problem working flask |body a get find using change get when set cmd event
sql |title schema list cannot path column to schema |body user index how best error run
sql |title query does way change how cannot how get |body transaction jquery after how data working schema find flask sql
windows |title schema all is batch make change cannot cannot visual new |body row find after ntfs working best with from exe my the registry
python |title not decorator why data data python is in open path why |body systemd file with dom flask way error how list python
windows |title how ntfs windows to dll file file clone |body make how windows run command set open windows
python |title path pandas a best new checkout select make when not user flask |body column with using pip data django ntfs on
windows |title traceback get the new batch path all batch path change user run join |body working does windows run data windows diff
python |title all python error when get django path is error to cannot python |body problem python all problem django make import when does working is
git |title does merge user clone user diff is how find with |body merge is command how new a does remote program django
javascript |title set pip decorator callback jquery working is react change program |body dom event in make set with is does set registry react
javascript |title visual promise how new using file decorator get npm is data does |body is not data dom on open the
python |title pandas error new not my cron new a django way path |body when numpy does all django exe a does
sql |title does how the working systemd join explorer the with |body open sql select set with change dict using does
sql |title mysql way not list select does my the select |body find join not working set
sql |title row my the select data make path using postgres why |body new problem set does row error error
javascript |title find after data in ssh npm way ajax msi list react get |body best list user find json
windows |title after a make winapi not on |body set dict data select file registry from open
linux |title after how find find ubuntu linux file the program |body bash is a sql open error open working bash set registry after
git |title not merge working git error event my cannot is tuple how working new |body traceback find is way git git how list new why numpy branch find new
git |title join the data data merge repository a branch |body a open how is rebase error
linux |title gcc all the in to working problem all path a select |body ubuntu how linux user sudo dict how is after in command way chmod
javascript |title using is best django node command promise jquery using best not registry |body run problem flask all problem new the gcc javascript
javascript |title my does javascript is error my working apt after find |body path is run change make numpy with to how dom javascript to
linux |title after windows data linux is with linux set all my path ssh |body event linux make my ssh gcc set makefile using program way
javascript |title working dom with explorer data with does in bash on program working |body cannot error jquery transaction dom cannot problem list using
windows |title systemd set from run not open systemd windows how on windows |body open index set all command does windows set
javascript |title javascript dom command on command cannot |body not ajax a react callback way javascript kernel find open get
python |title not after dict not the when best flask python file import open |body is pip javascript virtualenv how is pandas error error change change file run
git |title does branch open merge ssh from with does after git get |body traceback when does merge tuple on data a not
python |title python data msi why when from with program does python how branch |body after set pandas my set open dict push error find to with
git |title error commit path error to in json get open |body open set new react best column commit after run user
windows |title make windows error is registry jquery from on |body flask windows does why run on open gcc best
windows |title registry with visual npm ntfs file flask does way is |body powershell working why problem data
linux |title in on bash on apt not when path linux using |body path visual working is with repository data linux set working linux
javascript |title select with get is javascript javascript node table with command |body javascript user is to on does javascript why how why node
python |title why all get tuple all run flask django command from list |body make django after cannot data after pip problem the cannot command bash
python |title best index traceback pip error makefile pip when get all |body change not why command not chmod my not python open promise
linux |title bash tuple does when a make |body change my after error apt all cannot best way make
linux |title bash join grep make problem run ubuntu after way from |body error user linux linux run linux new
windows |title dll after the cannot new dll browser file way |body not exe run open is path checkout from windows systemd
linux |title linux new get dom set error to |body from when tuple my from bash problem file find command file
javascript |title join error all new find django is list error command promise data |body set the the a callback set new dom jquery user
javascript |title working set jquery file promise all node error command |body in run node tuple dom new npm run jquery
linux |title run problem file ubuntu schema open ubuntu apt working |body open join error program to working problem on apt problem
python |title set apt on command all new list make change numpy how |body best best pandas why registry a numpy traceback to best way
sql |title in index is when ubuntu the |body make after open cannot column best error sql way sql program
sql |title sql cannot new python list program sql why sql explorer |body postgres diff select is path my command change
sql |title all my data does merge sql to new using dict |body on with list find column repository my does
sql |title problem in from ubuntu not error file query |body explorer user set is list program after problem problem sql sql is row
javascript |title in does promise my data change |body file when javascript program change using make on how django command
javascript |title merge on on list react open working virtualenv javascript problem on program is |body program to gcc javascript new ntfs node using file
windows |title with on using problem list path registry get set |body find with is ntfs command get is dll when list
javascript |title command javascript is list when file javascript not not python javascript working |body working how program on json jquery
javascript |title data node callback explorer list using file from new command |body how ubuntu program browser not node data using change chmod program
git |title file problem run rebase user stash is cannot file cannot set commit |body commit merge git when on is new program
sql |title working user cannot select on error problem row |body user problem pip all sql my find
git |title git on from error merge open get |body get rebase schema merge working new ajax how user to not
linux |title linux get problem get chmod not in |body run windows when msi set kernel why run find how
sql |title from working open the path join |body traceback when sql select sql cannot user git user problem list set
javascript |title why using problem to in using with npm transaction node dom |body tuple jquery set how msi event from make jquery with path
javascript |title get to how batch set in find new after path jquery visual |body my on jquery list new in find is sudo with node
git |title commit powershell git push user best commit make make all problem |body dom why in program find program from cannot repository merge working
python |title best get data is numpy django working |body cannot make working pandas open using chmod a numpy
git |title row commit list the open using error in change how program |body a git all is why git does user get with
git |title path is make clone program command query remote |body cannot does new cannot rebase make way error python in user
windows |title using studio registry winapi new way new problem my import from new the |body exe cannot all change find dll problem working exe get error
linux |title bash the to list open set to the error |body in program linux a using why best error
linux |title data after linux list kernel using program |body does my best makefile bash is working
git |title the commit set branch commit when user |body promise commit path run git does commit branch command
git |title batch with git checkout table after why in open a using |body remote find my merge program data cannot
linux |title path data kernel event user get my index list new not how linux |body program sudo open ubuntu dll data is not on program decorator chmod
windows |title get windows a after is cannot powershell stash exe |body set set to make error windows powershell stash
javascript |title from run numpy not make sql get jquery |body when registry promise jquery set does cannot
git |title working not make on git from my make how |body the why commit way stash open
git |title find error make ntfs repository get to diff in branch cannot commit |body push clone user make path does set data data
python |title all on not find after tuple way |body change not find pip ajax find command cannot sql file python
sql |title not column is using run |body query user django row index get exe program does why best on
sql |title user select make on how powershell sql |body find does list after from all is cannot working column select
python |title open ajax list user flask a find dict with after |body how why all gcc on does best my numpy open
sql |title in explorer bash is postgres on new working is problem postgres |body sql table virtualenv table list get path problem mysql
git |title on git change when new commit a a |body program is pandas working way push
sql |title after on the change after the query |body working not all sql not
javascript |title path problem dom change ajax after after get |body callback set powershell after batch program to how with find
git |title git virtualenv run from program cannot best change clone git gcc |body table with command using branch when index error way working
sql |title list a user after find postgres set select a all |body a data does query transaction is new
windows |title to set cannot chmod my windows file registry |body new registry command working error does program diff set
javascript |title json jquery react way make user way |body node to program error a browser
windows |title registry cannot user not problem powershell way find path new |body on json windows traceback powershell not error set windows from
linux |title ubuntu new problem error the |body ajax program flask problem way is ubuntu a list grep
sql |title get find run list mysql select in join remote path to when select |body open index index select after checkout make on
git |title to problem find my after change does branch |body best command to the path make is remote
javascript |title when the npm dom run javascript does using when a |body to react user how set from file transaction user
git |title user commit make python git why problem new is merge |body why repository join git commit a command sudo not change
linux |title the path on all list ubuntu problem new kernel |body why linux on the open repository open browser
python |title user pandas list on user problem to working why |body dict tuple get callback run the django error with why
git |title file run repository does with commit all list program with |body with find commit on is git find new remote path is
linux |title not kernel from file not |body when traceback with when when sudo cannot best ubuntu error
linux |title ubuntu linux is command a get ubuntu program working is get error |body when linux with working from find
javascript |title the run program cannot javascript user command npm problem |body does dom find file best problem git systemd when path react set my
linux |title flask bash using error using run chmod in program |body list grep working to make make data not linux error working
windows |title registry command does exe using working visual diff on the |body exe path best in way find cannot does batch not
python |title python on user new run index |body run django pandas file way working program on problem virtualenv not
sql |title my transaction javascript best branch my error path set in schema |body best column set make set all column my program make apt
sql |title find in select my transaction dom run open program to run select to |body to is user data sql not change select working index run
sql |title on sql my a my open on |body how column program path in how from on why way
python |title django pip not data from with set python how a powershell |body repository all how my cannot find how with python cannot
windows |title command powershell error windows best path |body on a windows find all winapi a visual user
linux |title best sql grep find chmod my the bash clone |body open user data bash sudo in kernel pandas with change
linux |title my sudo sudo django user bash list with ubuntu |body my error grep how ssh my
sql |title row list remote working when new new postgres list program get |body to best index mysql query on in file new
python |title working using way python in select how |body virtualenv error set python command new apt django get
linux |title all change commit change set set on ntfs make cron path |body make a why when linux find when does gcc
windows |title my index to registry ssh user best set dll way |body my exe windows way django does find
javascript |title why cannot node run in run way |body in from apt gcc jquery not does with
javascript |title problem open file javascript my jquery why with with sql best to |body callback npm how jquery run set list how registry dict error the
git |title way not not commit run path problem git command set find |body change cannot branch on file my remote git best error best
git |title chmod all list push new not with run how |body way when push not bash does user get
javascript |title with javascript using path run dll does javascript is |body get diff get is stash json make using problem event
python |title cannot list run working django |body python in data file postgres open from pip
sql |title sql using all not problem my linux react |body open set file get after powershell join to all error user table
windows |title from make data why studio ntfs not all best does when powershell |body exe change cmd windows not not data browser python after is
javascript |title user javascript all to is after data promise file |body when a not data find file user dom new
windows |title how batch way apt studio list program a how how |body get stash open program visual when windows postgres program
javascript |title does a jquery from open not way program not my |body in ubuntu in not make set jquery is react path
git |title after branch clone does change commit change after after cannot data |body file to new get change stash list exe set path best branch clone
javascript |title does on node list working not why event explorer from |body list jquery react javascript on my file not best
javascript |title path error command list new browser transaction file javascript error |body on open not why node callback get cannot callback find does callback
git |title set set new does why commit |body command npm git with decorator path not how command path
windows |title make change a best why new set windows explorer using windows change |body dll my find the list ajax data from find
windows |title my windows data error on program all |body open visual with all is how powershell windows open user
javascript |title from how sudo branch javascript path get make after user a |body javascript problem from remote why is in make query my
javascript |title a callback a set is get file jquery |body working how on using not javascript path user using
linux |title ubuntu kernel my run not a user error grep |body ssh bash ssh on path change working why path my best
javascript |title jquery chmod program get data node working using open jquery |body when set is open dom change set javascript
javascript |title best callback way jquery remote data run working problem json way cannot browser |body working on after ajax not data javascript make does why cannot decorator dom
git |title get commit rebase rebase when find not get npm all |body way why cannot stash is list list run checkout on branch
python |title in from pip program using to pip import way using way |body after change is run not ntfs in pandas new django program way
git |title list command merge on list |body command clone program kernel repository git my open how systemd problem
linux |title user my to user linux in get apt all user |body why cannot when my branch grep studio ubuntu in path
sql |title why user on change user problem join sql |body get from branch how node to mysql index open
windows |title change chmod cannot open list dll not my winapi way |body in powershell dict studio all dll after program user
git |title set program commit working working commit flask |body data working branch merge problem checkout a make
sql |title new make select index does my from to tuple my cannot a sql |body get a flask to mysql find error not on
windows |title best windows powershell diff batch program not problem |body program best studio registry program using problem set way way
linux |title from after user how decorator linux exe sudo how ubuntu does best |body command new run the open run does program linux cmd cron batch cron error
windows |title callback new file registry all from windows in make powershell |body to not windows not user get makefile to dll from exe
javascript |title with using javascript data path promise |body with does does node best json my grep get
javascript |title list get after using jquery error ajax set program cannot |body msi problem javascript set why javascript is open event problem get problem set
linux |title kernel branch from user chmod my change |body best all in bash ajax to sudo problem cannot new command working
javascript |title from schema on jquery react a dom sql is my is cannot |body sudo set with dom cannot bash program problem set
windows |title all path a path program run why user ssh not exe |body to list my batch file does find new set open exe
linux |title how change how set ajax apt cannot rebase from bash |body new from cron is why
javascript |title way open bash with callback rebase a file node command run |body when my my winapi working ntfs javascript react
windows |title winapi using my dll user get schema |body working powershell is join program my on set postgres with registry
windows |title set to file msi working does dll |body new msi error winapi cannot the windows problem
javascript |title a a the javascript set ajax to from |body makefile callback path best file change cannot npm path
git |title sql git a push new virtualenv working using |body open in winapi how new all rebase open list why windows way
linux |title react systemd after bash ubuntu flask from best get |body data get not how to find kernel file run
git |title not not in browser file file on data commit |body why how git checkout path repository after makefile path best in
windows |title problem registry batch problem working find |body windows a visual with windows all transaction a
windows |title with registry from windows flask django run working working set powershell when problem on |body best windows file from not explorer problem visual why data open why dll cmd
git |title the file commit get my the to |body how remote git get from make remote open traceback to
python |title transaction working all numpy python repository get open new new python |body command get django pandas cannot why dict after
javascript |title winapi not a promise using program react way to make not using browser |body user browser grep open dom from data error set
sql |title not does mysql list data commit postgres new after |body how when make is program on in index sql not set postgres grep
git |title run data from with make a way after new merge |body is a the list new make push remote change get
sql |title run program using join new cron in in list |body from change get in on best postgres user path a
windows |title best error when the open registry working tuple |body is registry run best new windows find open in using not
python |title cannot python using registry django pip program working all error program with |body all when after import find best not when change explorer open virtualenv
linux |title sql ubuntu open data after makefile file from best in after gcc error |body all with open ubuntu systemd why best program program command
linux |title program run the on is makefile new |body why way program my bash all working working when
git |title after git using way all new |body set all find problem does git way to my
sql |title make join powershell command on with a get column user select |body index msi pip user way to cannot is best
sql |title way all mysql event on program path query my get change |body exe run to gcc on sql new
sql |title sql problem not after from program does user table is row change |body after in problem best transaction row query
windows |title on way does registry from windows best msi does after with |body exe numpy way problem visual from program join not
sql |title bash postgres user new user program my working dict user |body cron set select registry join list command to sql
sql |title new how sql list join make when new |body is schema sql with why after join make studio way linux
windows |title using run data registry not studio all when transaction cannot way |body powershell new using error when visual merge windows windows
linux |title program error linux open linux path django program set does kernel |body working ubuntu bash after open error command
javascript |title npm path systemd ajax command list find |body rebase using the join does node javascript best
windows |title change path msi to exe in when |body all explorer cannot dll from using how the my msi
sql |title apt does list program column program best error checkout |body open sql from run grep why from why select query way a
python |title path user python to pip with file problem set |body the ntfs best django open a decorator pip when way pip
linux |title ssh does path pip all error not using grep table make change |body the run ubuntu make data my open new ubuntu new
sql |title all index set from user windows is set file mysql cannot new |body program systemd new file index a schema with my
javascript |title run program my node not after npm run a when |body event run cannot way event to does powershell command json
linux |title working command make apt cannot |body to does when using commit bash clone the open
linux |title find json with column get after new gcc all |body studio path new the kernel bash to when new why
sql |title in table join join path get does dict row |body after sql sql when after select cannot linux open
python |title error cannot is make is django jquery in not |body a user pandas django get best
windows |title command is batch a best working powershell powershell in change |body problem best windows the browser powershell program explorer cannot cannot
sql |title select program get command column join windows all the |body on data all file from sql change registry best data
windows |title not not windows join ntfs to query working my |body make data new new grep a when batch working ntfs
git |title diff branch open get file using a run |body find problem in run git make find checkout way
sql |title run does join program not path how with |body a column query working using best
python |title working find all working find python pip run user |body list not join find using run ssh program path open dict
linux |title find way not import new grep problem |body error tuple a on the make node grep
javascript |title node user javascript working make get |body is on json command javascript all from promise
linux |title gcc a windows after get postgres command |body data does after apt remote run linux not make msi
windows |title to windows make get is to dll windows all in |body file apt data grep run windows studio windows why problem way
git |title a way grep way stash clone the to find on cannot cron branch |body my to callback git cannot django problem rebase way change how
git |title file on the merge data change set msi program open on |body stash all postgres with is run
windows |title how is dll new kernel why my checkout studio program |body path user windows after commit cmd my my after to
sql |title sql a open table when dict with join using a |body from working why error working join
sql |title file file on in how problem row |body problem chmod all why sql merge from program list column user make on
sql |title index when file find with |body table flask to way in find visual program
linux |title cron bash is open ajax the bash not my gcc make way |body after apt sudo a cron file on list after program
python |title on from user program list python the how git find numpy data visual |body to user set browser error command pip repository numpy all
sql |title command select using cannot grep column how table cannot |body make to join sql pip from cmd using
linux |title command list the when new run grep bash why linux why |body way after why my how linux studio using when
sql |title best best file ajax on select select error |body run way to program sql my
linux |title all run kernel in my all with find |body linux data run from new systemd user kernel set when best
javascript |title using javascript run dom my why with |body react new path javascript command a index why problem javascript the
javascript |title after way make jquery not ajax the all node traceback repository |body using find explorer not file list dom using
javascript |title query from list find find ajax user npm how program node |body make new cannot javascript make best new
javascript |title when does is data after javascript react using when new |body not all error not on is decorator the git after change browser
linux |title working ssh in powershell set linux list using path |body linux cron user path open why linux ssh change make
linux |title file my is list user bash ssh command apt does when |body systemd run in path problem way why run is list registry
windows |title from why cannot way data windows working exe all |body find kernel from path dll path visual is winapi way new cannot
python |title my pip program command all when index run on |body find way django dom bash why does pandas
linux |title bash error best new schema when make grep when how set |body a why to ssh program linux chmod linux the
sql |title using schema in is how after data file |body on find not in my index postgres user
sql |title make working with join how not set clone open bash |body problem list why join data dict find does the is list
sql |title query sql path to open sql open data column user cmd is |body find program json error the when query my
linux |title new all why program find not commit on on run kernel |body best chmod get kernel data promise way how list using in
javascript |title when make why dom python new problem list is the a promise |body my way list get from python javascript with change import problem
linux |title list not make ubuntu flask make make user linux on sudo |body way from from callback ubuntu get user linux react systemd on
sql |title data problem open sql problem all open run query select cannot node |body the on after cannot find is why windows sql sql
sql |title after list query to get |body cannot select command is change to pip
sql |title schema from why working cannot join the when program open |body list program program with transaction query run sql
git |title using change clone my pip run best run remote error find with |body error windows merge why problem command remote git
sql |title path all using decorator way row user all cannot |body json list make query the change program run program using find
javascript |title does javascript from working best find on join path on |body error jquery a push make not cannot open is
sql |title user new working get make join table run file |body find postgres the javascript a file javascript is join select best
git |title run working set open select problem user json merge working remote data |body branch linux is git git my cannot user command error working to
git |title after ubuntu run change git from program |body list all commit new error clone to repository find
python |title path open file import way table pip list django |body python get pip program make kernel on after error does make
sql |title list sql with index all on sql program |body does with schema registry postgres on program when cannot when
sql |title file query in after to is with set on get |body path all is sql using all command in
javascript |title user the new make when with change ajax on working |body to after node make to
python |title django traceback set bash file when not path with new path |body run way flask new the data way when
git |title checkout is push to all find command not git working data set |body when in the run new jquery file file using command merge registry commit
git |title path best path join numpy new clone push open |body file batch set run does rebase how working with cannot remote make
javascript |title javascript in git why callback from path stash why node new way problem |body node why best when browser way
linux |title linux new new path with cannot kernel |body path error best make the is set find linux chmod
sql |title is file sql when query join path working working |body working my to working new sql traceback does way
git |title why clone change why push registry branch commit data how best |body to data git does push using
python |title numpy python cannot open is way |body make on react user is path python user make merge
git |title problem new git make file push |body a callback get jquery error rebase in rebase
javascript |title change user jquery path javascript change find event |body best javascript dll javascript new to javascript get does all is a
git |title does open how branch branch when problem find checkout in program all |body diff does all postgres in make
windows |title new how how my way ntfs path not windows dll |body command dll windows program a after
python |title cron to gcc pandas a to on does why django |body pip path when program pip path after my list cannot path
git |title error using command from list commit to a is rebase best |body cmd open not best with change branch systemd branch
git |title on does user does git merge |body npm rebase grep command on list run when new all on
windows |title windows my get from after windows my using why |body winapi visual using after is visual file
python |title path open my pip best traceback python python open open file |body flask winapi python run best file get python working working
windows |title does all working javascript way bash get registry windows data to |body data windows program windows systemd error dict list get powershell
windows |title registry postgres change using all how winapi command powershell |body open command all command exe winapi set exe
git |title to does in git ubuntu after on working powershell branch user |body remote commit open working data branch when set is windows get on working
git |title kernel on clone branch path command from cannot all push rebase user change |body program how visual stash run way ssh list from merge git command my
sql |title file list set select make using |body sql run in run list why join sql select in remote data
python |title data decorator when path cannot change is |body file change after set why numpy to data my
python |title import run python query is find run |body is virtualenv run using from after why data on the
linux |title set sudo path a command is is gcc linux data |body error error when linux all dll with grep path bash file best on
windows |title why exe with cannot join using studio |body python how the error windows error registry registry is not file new best
sql |title program when best import when find postgres best |body program query in error query on find user my with
linux |title new find cannot command makefile working way linux open studio error |body all run does when dom cannot path the bash postgres
git |title in when change remote user why error diff on |body branch user open push in command
windows |title best file error using windows exe winapi batch virtualenv is program |body make windows change run open
git |title change on checkout best in clone file after merge change in |body repository file problem with best clone after error checkout repository
windows |title ajax new with my working find using batch set |body file after cmd with list powershell select
python |title user to a numpy import user numpy run my |body command from find change error the new pandas
windows |title how set error msi windows command cannot |body dict get using set windows data make batch cmd
sql |title exe get after path set windows select |body join why list from user on sql index a
sql |title how join sql path from the |body in in data open exe join command when sql select
python |title program with dll traceback best on cron |body why new user all data python find working virtualenv
windows |title repository using exe powershell is when working |body dll file msi error does set my my cmd all linux best pip with
git |title rebase is open command run program list commit |body merge file command how data remote why does on path clone diff
python |title a best schema in path django in list import not |body import python best tuple program after command decorator in list flask change does
python |title run apt the using the pip in user |body error python set pip way error remote
javascript |title get after change open my javascript |body make when how browser with program javascript working systemd best find
windows |title not change why my all powershell branch react |body program change to run a commit cmd exe
windows |title exe git file my open find all change program find |body in list new remote in ssh path cannot powershell
windows |title powershell in how file is new way dict in problem make registry |body list studio from path set cannot
sql |title index make program not make how select index data program |body kernel using error sql join row mysql new cannot is
windows |title using path all visual does after from to exe powershell |body registry error postgres dll find find user way virtualenv when visual
windows |title program powershell after windows on command path error open winapi list |body when set change windows after
linux |title new commit ssh a react problem way ubuntu |body visual way bash user new is a makefile
linux |title apt new systemd is to best how change run |body set ssh linux sql new run using with program problem how why branch
sql |title all open select command join not get make error mysql data |body to get table program postgres problem run from
git |title repository user diff rebase path way working |body file when working list git tuple commit
javascript |title msi javascript using in import find when my javascript new |body make json set using working when promise is javascript open get powershell
python |title import user open data schema run with after find after python |body path pip how make virtualenv import not my dict when why problem select
javascript |title open using systemd promise list after is cannot sql path |body error numpy when program from find makefile javascript working
windows |title way exe push get cmd program not data table from |body not path after registry find
git |title merge from make command remote clone error |body on explorer stash data command repository is not rebase import
javascript |title virtualenv command user file dom in working dom how |body callback branch list diff the error new is find when in react find
python |title on set ntfs in pip user when find does traceback linux list |body after python how django why file python my
linux |title get find a does systemd run program set |body cannot my why find grep ubuntu way not in problem linux not
javascript |title json a does ajax run cannot javascript data path |body jquery run make branch node way all jquery grep from
linux |title grep linux run open all all |body make grep data when ssh how not find
git |title commit get in dict get why |body make repository file data open commit to set
git |title error is file run list user from git not commit on git |body when new my stash from registry cmd remote find
sql |title run how does a from my set index |body grep make sql to change join not make select
linux |title command how from open cannot ubuntu the problem find in |body path problem data grep open sudo using bash on working
linux |title cannot path linux a the way ubuntu open |body user kernel using cannot a when data file with cron open
windows |title jquery error dll is on windows windows way |body on new cannot index cmd my not batch way registry
linux |title best makefile list on using all mysql chmod cannot is new sql bash |body list not makefile to dom using with gcc
linux |title problem chmod systemd list data from new import tuple |body is in set bash grep is command all make path ubuntu after linux
linux |title bash after all list rebase a to make diff find list ubuntu linux |body path best rebase with in ubuntu best change on
python |title after does path flask program set new working on |body flask best using set python python row not
git |title git using a from after program dll |body commit get to ntfs the commit merge with
sql |title commit select get after new row all after make all row error list |body how schema in way run from cannot find query row linux using after
git |title working user when from winapi git path merge find commit file using when |body query merge change run is open after find branch
sql |title when from all numpy select flask problem |body best all new open row
python |title file path find python does batch |body dict file way does best get python clone from
windows |title registry after get a schema numpy working |body makefile my registry how not studio explorer list get to when is with
sql |title way in dom jquery with the sql after user table how with |body when in a join in on does join select how
python |title the how program new why change flask set python on |body path get import django flask error in cannot command index
sql |title make change select set transaction open schema |body to chmod when a get join bash user make how join to
git |title cannot is error merge best git repository my working |body not list command path does data clone bash diff
git |title run decorator commit is git rebase not a |body data commit file problem working file
linux |title on after sudo user not to command problem ssh my |body grep data way file make why user on kernel the cannot
linux |title is error new grep set in error gcc on |body ssh ubuntu using does new dict working powershell change linux
windows |title all when get apt apt explorer set |body problem not dll how winapi not javascript msi my git
python |title problem on not sudo all path numpy error django find flask |body using with not open after promise problem find pip data numpy promise
git |title remote commit my does git error browser set why |body run repository error commit on commit git all using
windows |title new error dll using file why cmd |body command the with change in dll
git |title way to set way not push the pandas git |body data how does data find change clone column working stash javascript way best commit
linux |title to grep gcc is git when bash run merge |body my with run open ubuntu user all make gcc bash the all linux
linux |title problem data cannot apt linux sql command javascript systemd to |body when using problem to user all cron makefile error file when ssh
git |title postgres when push is column in why push remote program |body program clone using user cannot diff using git on javascript from to
javascript |title npm the set checkout javascript traceback error error when |body way get path on with does new data using browser
git |title clone git open cannot django new with program mysql |body checkout command git best how node a diff user commit
windows |title run data get data on pip error why open powershell registry when |body get dll powershell change cannot git file to run file makefile using powershell
git |title commit when error a push the path git |body get branch diff git to checkout grep a program
git |title in cannot after diff is error branch git to |body command change why diff after to data cannot how
windows |title exe repository find make is when working my powershell with with schema |body the from user set problem path all promise windows a when
git |title git on rebase mysql path on registry data open on user |body find after git on open merge node json list
sql |title select way using get error join from error using a join |body table tuple get how get problem path problem does my
python |title is all is from python why is file way path |body when not python pandas ntfs error a numpy not not my why
javascript |title is react remote best on make |body git is cannot data after find is command javascript to
windows |title event make best the dll does batch when path |body windows list file program the find my new change way powershell
sql |title all after find why error to change cmd query checkout from |body select using list path a
linux |title when bash to diff make set why linux decorator cron |body grep command with sudo path on sql change best command bash select how cannot
linux |title not path linux working a ssh after on bash change cannot |body a when file linux cmd does change program when dict
python |title django find find using find |body to numpy decorator user ubuntu with table best
windows |title dll cron a a find does |body file batch a why with open user virtualenv powershell registry
git |title when data file way pip rebase |body from push when after powershell checkout on my
python |title django set how dict path dict best in |body a kernel in node from when tuple the
javascript |title event jquery dom user set from get working when how user |body node dom command using jquery to kernel all when cannot dll
linux |title program remote sudo my sudo make in in using gcc list |body grep chmod dict clone change from open cannot data
python |title all find after working virtualenv new pandas using in python path |body pip when command numpy a react when pip working using command in open
linux |title find new is python set to grep open branch how best a |body ubuntu open list my grep linux program working from
sql |title a postgres get way run all open |body run why error new sql a the dom sql schema
javascript |title jquery sql after how in javascript is my is a all javascript file studio |body working why dom data run promise javascript sudo
javascript |title why is best event all promise react program |body find working error user from event react
python |title python working ssh all get json python file the how a find get pandas |body problem run does virtualenv how pip pip data
sql |title row is the problem is change sql |body explorer query on postgres is program file table callback
git |title data not repository not error after error the |body branch make set checkout new does list command path
javascript |title event change is react working with |body path user javascript in node not list react error run not my
windows |title not explorer using postgres program on registry after command grep cmd |body change registry command node command windows batch windows program how
